import type { Game } from '../../../machines/core/game.ts';
import { MAX_NAME_LENGTH } from '../../../machines/core/limits.ts';
import { LEVELS, type Player } from '../../../machines/core/schema.ts';
import { labelOf, type Entrant } from './entrant.ts';

/** To a game, a bot is a computer player. Its level is the one that plays on after a forfeit. */
export function playerOf(entrant: Entrant, { levels = LEVELS }: Game): Player {
  const standIn = levels.includes('medium') ? 'medium' : levels[0];
  // The end of a path tells more than its start.
  const name = Array.from(labelOf(entrant)).slice(-MAX_NAME_LENGTH).join('');
  return { name, bot: entrant.kind === 'level' ? entrant.level : standIn };
}
