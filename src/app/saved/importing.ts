import { useEffect } from 'react';
import { createStore } from '../../ui/store.ts';

export interface ImportRequest {
  /** Null opens the dialog empty. */
  readonly source: File | string | null;
}

export const importing = createStore<ImportRequest | null>(null);

function isField(target: EventTarget | null): boolean {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}

function take(event: Event, data: DataTransfer | null): void {
  const source = data?.files[0] ?? (isField(event.target) ? '' : data?.getData('text/plain'));
  if (!source) return;
  event.preventDefault();
  importing.set({ source });
}

/** A file or a text that is dropped or pasted anywhere is imported. */
export function useDropAndPaste(): void {
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('dragover', (event) => event.preventDefault(), listening);
    addEventListener('drop', (event) => take(event, event.dataTransfer), listening);
    document.addEventListener('paste', (event) => take(event, event.clipboardData), listening);
    return () => listening.abort();
  }, []);
}
