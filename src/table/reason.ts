import type { Game } from '../../machines/core/game.ts';
import type { Language } from '../../machines/core/language.ts';
import { MOVE_LIMIT } from '../../machines/core/limits.ts';
import { moveFor } from '../../machines/core/policy.ts';
import { wordsOf } from '../text/game-words.ts';
import { clockWords } from '../text/messages/clock.ts';
import { latestUpdate } from './logic.ts';
import type { TableSnapshot } from './machine.ts';
import { turnOf } from './view.ts';

/** Why a game has ended, where its chart does not know. Some charts record a timeout as giving up. */
export function reasonForEnding(
  state: TableSnapshot,
  game: Game,
  names: readonly string[],
  language: Language,
): string | undefined {
  const last = turnOf(state).log.at(-1);
  if (last?.type === MOVE_LIMIT) return wordsOf(game, language).entry(last, names);
  const late = latestUpdate(state.context).clock?.left.indexOf(0) ?? -1;
  const name = names[late];
  return name === undefined || moveFor(game, 'timeOut')
    ? undefined
    : clockWords[language].outOfTime(name);
}
