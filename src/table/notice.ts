import type { Game } from '../../machines/core/game.ts';
import type { Language } from '../../machines/core/language.ts';
import { explain } from '../text/problems.ts';
import type { Notice } from '../ui/Prompt.tsx';
import { latestUpdate } from './logic.ts';
import type { TableSnapshot } from './machine.ts';
import { tableWords } from './messages.ts';

/** What the table says in place of a board's own prompt. */
export function noticeOf(
  state: TableSnapshot,
  game: Game,
  names: readonly string[],
  language: Language,
): Notice | null {
  const { refusal } = state.context;
  const { clock, computer, players, seats, awaited } = latestUpdate(state.context);
  const [mover = 0] = awaited;
  const words = tableWords[language];
  if (refusal) return { text: explain(refusal, language, game), isRefusal: true };
  if (!state.hasTag('showsMoves')) return null;
  if (clock?.isPaused) return { text: words.paused, isRefusal: false };
  // Where several decide at once, a person here may have a prompt of their own to read.
  if (awaited.some((seat) => seats.includes(seat) && !players[seat]?.bot)) return null;
  const isMoverThinking = players[mover]?.bot
    ? computer.type === 'thinking'
    : state.matches({ screen: { open: 'othersTurn' } });
  return isMoverThinking ? { text: words.thinking, isRefusal: false, name: names[mover] } : null;
}
