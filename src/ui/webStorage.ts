import * as v from 'valibot';

// Web storage that never throws, for settings and notes to the next page. Games are not kept here.

function attempt<Value>(access: () => Value): Value | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}

function succeeds(access: () => void): boolean {
  try {
    access();
    return true;
  } catch {
    return false;
  }
}

/** Undefined for a text that is missing, is no JSON or does not fit the schema. */
export function parseStored<Value>(
  schema: v.GenericSchema<unknown, Value>,
  text: string | null,
): Value | undefined {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  return parsed.success ? parsed.output : undefined;
}

export function readLocal(key: string): string | null {
  return attempt(() => localStorage.getItem(key)) ?? null;
}

/** False where storage is full or switched off. */
export function writeLocal(key: string, text: string): boolean {
  return succeeds(() => localStorage.setItem(key, text));
}

export function removeLocal(key: string): void {
  attempt(() => localStorage.removeItem(key));
}

export function localKeys(): string[] {
  return attempt(() => Object.keys(localStorage)) ?? [];
}

export function writeSession(key: string, text: string): boolean {
  return succeeds(() => sessionStorage.setItem(key, text));
}

export function readSession(key: string): string | null {
  return attempt(() => sessionStorage.getItem(key)) ?? null;
}

export function removeSession(key: string): void {
  attempt(() => sessionStorage.removeItem(key));
}

/** Reads it once. */
export function takeSession(key: string): string | null {
  const text = readSession(key);
  removeSession(key);
  return text;
}
