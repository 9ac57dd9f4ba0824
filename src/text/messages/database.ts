const en = {
  uncertain:
    'The database has not answered, so the server cannot tell yet whether this was saved. Try again shortly.',
};

const de: typeof en = {
  uncertain:
    'Die Datenbank hat nicht geantwortet. Der Server weiß deshalb noch nicht, ob das gespeichert wurde. Versuch es gleich noch einmal.',
};

export const databaseWords = { en, de };
