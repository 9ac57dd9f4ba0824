import { excerpt } from '../../../machines/core/limits.ts';
import { isOver } from '../../../machines/core/moment.ts';
import { ranksBy, standingOf } from '../../../machines/core/standing.ts';
import type { Standing } from '../../../machines/core/types.ts';
import { saveOf, type Opened } from '../../catalog/opened.ts';
import { timeOf } from '../../text/dates.ts';
import type { Change } from './entry.ts';
import { ANALYSIS_SEED, type Summary } from './summary.ts';

// The part of storage that asks a game's rules. The start screen lists games without it.

const OF_A_FAULT = { hasFault: true, over: false, scores: [], winner: null, isPlayedHere: false };

export function standingIn({ scores, ranks, winner }: Summary): Standing {
  const hasWon = scores.map((_, seat) => Number(seat === winner));
  return { scores, ranks: ranks ?? ranksBy(hasWon, scores), winner };
}

export function isPractice({ match, practice = false }: Opened): boolean {
  return practice || (match.game.isPractice?.(match.setup) ?? false);
}

export function isAnalysis({ match }: Opened): boolean {
  return match.seed === ANALYSIS_SEED && match.version === 0;
}

export function summarize(opened: Opened): Summary {
  const { match, date, daily, played = false } = opened;
  const { game } = match;
  const heading = {
    game: game.id,
    players: match.setup.players.map(({ name, bot }) => ({ name, bot })),
    playedAt: timeOf(date),
  };
  // Its last position may be broken, so the game is asked nothing.
  if (opened.fault) return { ...heading, ...OF_A_FAULT, moves: match.version };
  const { scores, ranks, winner } = standingOf(match);
  return {
    ...heading,
    moves: game.movesMade?.(match.snapshot) ?? match.version,
    over: isOver(match),
    scores: [...scores],
    ranks: [...ranks],
    winner,
    isPlayedHere: played,
    isPractice: isPractice(opened),
    isAnalysis: isAnalysis(opened),
    isOnline: (match.setup.online ?? opened.seats !== undefined) && !opened.practice,
    caption: isAnalysis(opened) ? excerpt(opened.analysis ?? '') : undefined,
    daily,
    series: game.series?.(match.setup, match.snapshot),
  };
}

export function changeFor(id: string, opened: Opened): Change {
  return { id, text: JSON.stringify(saveOf(opened)), summary: summarize(opened) };
}
