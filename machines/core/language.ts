export const LANGUAGES = ['en', 'de'] as const;

export type Language = (typeof LANGUAGES)[number];

/** A message file's export. Its German is typed as its English, so no text can be missing. */
export type Translated<Messages> = Readonly<Record<Language, Messages>>;

/** A game's own text. One language is enough. */
export type Text = string | Partial<Translated<string>>;

export function textIn(text: Text, language: Language): string {
  return typeof text === 'string' ? text : (text[language] ?? text.en ?? text.de ?? '');
}

/** The first of the preferred locales that the product speaks, else English. */
export function languageOf(locales: readonly (string | undefined)[]): Language {
  const spoken = locales.map((locale) =>
    LANGUAGES.find((language) => locale?.toLowerCase().split(/[-_.@]/)[0] === language),
  );
  return spoken.find((language) => language !== undefined) ?? 'en';
}
