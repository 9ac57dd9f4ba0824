import { awaitedComputer, questionFor, type Advice } from '../../machines/core/advisor.ts';
import { hasTag, legalMoves, type Seat } from '../../machines/core/game.ts';
import type { Match } from '../../machines/core/match.ts';
import type { Save } from '../../machines/core/save.ts';
import { advise } from '../games/advisors.ts';
import type { Opened } from '../games/open.ts';
import type { Language } from '../text/language.ts';
import { namesOf } from '../text/names.ts';

/** One line of `pipe` and of `replay --json`. */
export interface Status {
  readonly game: string;
  readonly players: readonly string[];
  readonly over: boolean;
  readonly toMove: Seat | null;
  readonly legal: readonly string[];
  readonly seen: object;
  readonly log: readonly string[];
  readonly error?: string;
  readonly save?: Save;
  readonly hint?: Advice;
}

export function sentencesOf({ kit, match }: Opened, from: number, language: Language): string[] {
  const names = namesOf(match.setup.players, language);
  return match.log.slice(from).map((entry) => kit.words[language].entry(entry, names));
}

export function legalTexts({ game, snapshot }: Match): string[] {
  return legalMoves(game, snapshot).map((move) => game.formatMove(move));
}

/** A program needs no cover, so this lifts it. */
export function statusOf(opened: Opened, logFrom: number, language: Language): Status {
  const { match } = opened;
  match.reveal();
  const { game, snapshot, toMove } = match;
  return {
    game: game.id,
    players: match.setup.players.map(({ name }) => name),
    over: hasTag(snapshot, 'over'),
    toMove,
    legal: legalTexts(match),
    seen: game.observe(snapshot, toMove ?? 'nobody'),
    log: sentencesOf(opened, logFrom, language),
  };
}

export function hintFor(match: Match, seat: Seat): Promise<Advice> {
  return advise(match.game.id, questionFor(match, seat, 'hint'));
}

/** The move of the computer player that the match waits for, if it waits for one. */
export async function computerMove(match: Match): Promise<string | undefined> {
  const computer = awaitedComputer(match);
  if (!computer) return undefined;
  match.reveal();
  const { move } = await advise(match.game.id, questionFor(match, computer.seat, computer.level));
  return move;
}
