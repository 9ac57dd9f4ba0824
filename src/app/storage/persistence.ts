// A browser may clear a site's storage unless it has agreed to keep it. Plain http cannot ask.

let asking: Promise<unknown> | undefined;

export function askToPersist(): void {
  if ('storage' in navigator) asking ??= navigator.storage.persist().catch(() => undefined);
}

/** Waits for the answer to a request that is open. */
export async function mayBeErased(): Promise<boolean> {
  await asking;
  return !('storage' in navigator && (await navigator.storage.persisted().catch(() => false)));
}
