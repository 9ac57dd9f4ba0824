import type { EventObject, StateValue } from 'xstate';
import type { Game } from '../../../machines/core/game.ts';
import type { Language } from '../../../machines/core/language.ts';
import { MAX_MOVES } from '../../../machines/core/limits.ts';
import { logOf, type Match } from '../../../machines/core/match.ts';
import { wholeTable } from '../../../machines/core/moves.ts';
import type { Advice } from '../../../machines/core/question.ts';
import { required } from '../../../machines/core/result.ts';
import type { Save } from '../../../machines/core/save.ts';
import type { Seat, Standing } from '../../../machines/core/types.ts';
import { viewerOf } from '../../../machines/host/access.ts';
import { showFirst } from '../../../machines/host/audience.ts';
import { readersOf, type Audience } from '../../../machines/host/frames.ts';
import type { Sight, Update } from '../../../machines/host/protocol.ts';
import { updateOf } from '../../../machines/host/update.ts';
import { wordsOf } from '../../text/game-words.ts';
import { namesOf } from '../../text/names.ts';

/** One line of `pipe` and of `replay --json`. */
export interface StatusLine {
  readonly game: string;
  readonly players: readonly string[];
  readonly over: boolean;
  readonly toMove: Seat | null;
  readonly legal: readonly string[];
  readonly seen: object;
  readonly log: readonly string[];
  readonly state: StateValue;
  /** Once it is over. */
  readonly standing?: Standing;
  readonly error?: string;
  readonly save?: Save;
  readonly hint?: Advice;
}

function atEverySeat(match: Match): Audience {
  return { seats: wholeTable(match).seats, isTrusted: true, isScreen: false, seesHidden: false };
}

/** A match that nobody is going to play on, as the seat to move sees it, with its whole log. */
export function sightOfMatch(match: Match): Sight {
  const audience = atEverySeat(match);
  const update = updateOf(match, audience, showFirst([match], audience).frames);
  return { update, frame: required(update.frames[0], 'a frame') };
}

/** The same log, without asking the game for an observation. */
export function logOfMatch(match: Match): EventObject[] {
  const audience = atEverySeat(match);
  return logOf(match, readersOf(match, audience, viewerOf(match, audience, null)));
}

export function sentencesOf(
  game: Game,
  { players }: Pick<Update, 'players'>,
  entries: readonly EventObject[],
  language: Language,
): string[] {
  const names = namesOf(players, language);
  return entries.map((entry) => wordsOf(game, language).entry(entry, names));
}

/** The moves of the seats that the game waits for. */
export function awaitedMoves({ legal, awaited }: Update): string[] {
  return legal.filter(({ seat }) => awaited.includes(seat)).map(({ text }) => text);
}

export function statusOf(game: Game, { update, frame }: Sight, language: Language): StatusLine {
  // An observation knows nothing of an end at the limit.
  const showsResult = game.showsResult && update.version < MAX_MOVES;
  return {
    game: update.game,
    players: update.players.map(({ name }) => name),
    over: update.standing !== null,
    toMove: frame.mover,
    legal: awaitedMoves(update),
    seen: frame.seen,
    log: sentencesOf(game, update, frame.entries, language),
    state: frame.state,
    standing: showsResult ? undefined : (update.standing ?? undefined),
  };
}
