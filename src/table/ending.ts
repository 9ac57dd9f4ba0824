import type { Game } from '../../machines/core/game.ts';
import type { Language } from '../../machines/core/language.ts';
import { MOVE_LIMIT } from '../../machines/core/limits.ts';
import { moveFor } from '../../machines/core/policy.ts';
import { winnersOf } from '../../machines/core/standing.ts';
import { wordsOf } from '../text/game-words.ts';
import { clockWords } from '../text/messages/clock.ts';
import { namesOf } from '../text/names.ts';
import { verdictOf } from '../text/verdict.ts';
import type { Ending } from '../ui/Result.tsx';
import { latestUpdate } from './logic.ts';
import type { TableSnapshot } from './machine.ts';
import { turnOf } from './view.ts';

/** Why a game has ended, where its chart does not know. Some charts record a timeout as giving up. */
function reasonOf(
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

/** Null until the game is over and its last move has been seen. */
export function endingOf(
  state: TableSnapshot,
  game: Game,
  language: Language,
): Omit<Ending, 'actions'> | null {
  const { players, standing } = latestUpdate(state.context);
  if (!standing || !state.matches({ screen: 'over' })) return null;
  const names = namesOf(players, language);
  return {
    verdict: verdictOf(standing, names, language),
    winners: winnersOf(standing),
    reason: reasonOf(state, game, names, language),
  };
}
