/** Each names a folder here and one in `machines/`. The app opens on the first. */
export const GAME_IDS = ['kartentreppe', 'blackjack', 'chess'] as const;

export type GameId = (typeof GAME_IDS)[number];

export function isGameId(text: string): text is GameId {
  return GAME_IDS.some((id) => id === text);
}

/** Picks one game's module out of what `import.meta.glob` found. */
export function moduleOf<Module>(modules: Readonly<Record<string, Module>>, id: string): Module {
  const found = Object.entries(modules).find(([path]) => path.split('/').includes(id));
  if (!found) throw new Error(`The game ${id} lacks one of its files`);
  return found[1];
}
