const en = { updated: 'Spieltisch has been updated.' };
const de: typeof en = { updated: 'Spieltisch wurde aktualisiert.' };

export const updateWords = { en, de };
