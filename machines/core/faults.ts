import { excerpt } from './limits.ts';
import { messageOf } from './result.ts';

// A game's own mistakes, told to its author. Like the names of the parts, they are in English.

interface Named {
  readonly id?: unknown;
}

export class GameFault extends Error {
  override readonly name = 'GameFault';
  /** Names the part and no more. The rest of the message may quote a hidden card. */
  readonly outline: string;

  constructor({ id }: Named, fault: string, options?: ErrorOptions & { readonly detail?: string }) {
    const outline = `${typeof id === 'string' ? `The game “${id}”` : 'A game'}: ${fault}`;
    super(outline + (options?.detail ?? ''), options);
    this.outline = outline.replace(/\.?$/, '.');
  }
}

function show(value: unknown): string {
  if (typeof value === 'function') return 'a function';
  const isBuiltIn = [Promise, Set, Map].some((kind) => value instanceof kind);
  if (isBuiltIn) return `a ${Object(value).constructor.name}`;
  return excerpt(JSON.stringify(value) ?? 'nothing');
}

export function demand(
  isMet: boolean,
  game: Named,
  part: string,
  should: string,
  found: unknown,
): void {
  if (!isMet)
    throw new GameFault(game, `${part} must ${should}.`, { detail: ` Found: ${show(found)}.` });
}

/** The part of a game that was called last, and so the one to name if it never returns. */
export let latestPart = '';

/** Runs one of a game's own functions, and names it if it throws. */
export function blame<Value>(game: Named, part: string, call: () => Value): Value {
  latestPart = part;
  try {
    return call();
  } catch (cause) {
    const detail = `: ${messageOf(cause).replaceAll('\n', ' ')}`;
    throw new GameFault(game, `${part} threw an error`, { cause, detail });
  }
}
