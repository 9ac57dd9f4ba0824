import { createStore } from './store.ts';

// Browser storage that never throws. What it cannot take is kept until the page closes.

const inMemory = new Map<string, string>();

/** The keys whose latest text is only in memory. */
export const unsavedKeys = createStore<readonly string[]>([]);

function attempt<Value>(access: (storage: Storage) => Value): Value | undefined {
  try {
    return access(localStorage);
  } catch {
    return undefined;
  }
}

function publishUnsaved(): void {
  if (inMemory.size !== unsavedKeys.get().length) unsavedKeys.set([...inMemory.keys()]);
}

export function read(key: string): string | null {
  return inMemory.get(key) ?? attempt((storage) => storage.getItem(key)) ?? null;
}

export function write(key: string, text: string): void {
  const isStored = attempt((storage) => {
    storage.setItem(key, text);
    return true;
  });
  if (isStored) inMemory.delete(key);
  else inMemory.set(key, text);
  publishUnsaved();
}

export function remove(key: string): void {
  inMemory.delete(key);
  attempt((storage) => storage.removeItem(key));
  publishUnsaved();
}

export function keys(): string[] {
  return [...new Set([...(attempt(Object.keys) ?? []), ...inMemory.keys()])];
}
