import type { AnyMachineSnapshot } from 'xstate';
import type { Kit } from '../games/kit.ts';
import type { Language } from './language.ts';

/** Names a move that is given in notation, in the position that it belongs to. */
export function nameMove(
  { game, words }: Kit,
  snapshot: AnyMachineSnapshot,
  text: string,
  language: Language,
): string {
  const move = game.parseMove(text, snapshot);
  return move.ok ? words[language].move(move.value) : text;
}
