import copy from 'copy-text-to-clipboard';

/** Works over plain http too, where there is no clipboard API. False if the browser refuses. */
export function copyText(text: string): boolean {
  // Nothing outside an open dialog can be selected.
  return copy(text, { target: document.querySelector<HTMLElement>('dialog[open]') ?? undefined });
}
