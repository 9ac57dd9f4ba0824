/** No vowels, so no words, and nothing that looks like another character. */
const ALPHABET = '23456789BCDFGHJKMNPQRSTVWXZ';
const GROUP = 5;
const ID_LENGTH = 2 * GROUP;
const TOKEN_BYTES = 16;

export const TOKEN_PATTERN = /^[\w-]{22,64}$/;

/** About 47 random bits. */
export function newTableId(): string {
  const numbers = crypto.getRandomValues(new Uint32Array(ID_LENGTH));
  return Array.from(numbers, (number) => ALPHABET.charAt(number % ALPHABET.length)).join('');
}

/** 128 random bits, in the letters that an address can hold. */
export function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
  const base64 = btoa(String.fromCodePoint(...bytes));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Reads an id as people type it. Null if no table can have it. */
export function readTableId(text: string): string | null {
  const id = text
    .normalize('NFKC')
    .replaceAll(/[\s\p{Pd}]/gu, '')
    .toUpperCase();
  const isWellFormed =
    id.length === ID_LENGTH && Array.from(id).every((each) => ALPHABET.includes(each));
  return isWellFormed ? id : null;
}

/** In two groups, to be read aloud. */
export function formatTableId(id: string): string {
  return `${id.slice(0, GROUP)}-${id.slice(GROUP)}`;
}
