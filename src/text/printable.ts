/** Control characters, line breaks and the marks that turn the direction of writing around. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/gu;

/** Makes a user's text safe to show on a page or in a terminal. Saves keep it as it was. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, '\uFFFD');
}

/** JSON that can go to a terminal. `JSON.stringify` alone lets some control characters through. */
export function printableJson(value: unknown): string {
  const hexDigits = 4;
  return JSON.stringify(value).replace(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(hexDigits, '0')}`,
  );
}
