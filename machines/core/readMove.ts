import { getNextTransitions, type EventObject } from 'xstate';
import { blame, demand } from './faults.ts';
import type { GameTypes, Seat, Seated } from './game.ts';
import { nameOfGuard, objectorIn } from './guards.ts';
import { excerpt } from './limits.ts';
import type { Match } from './match.ts';
import { awaitedOf, candidatesOf, isCovered, isOver, toMove } from './moment.ts';
import { awaitedFirst, forbids, isAllowed, isComputer, legalMoves, seated } from './moves.ts';
import type { Forbidden, Permissions } from './moves.ts';
import { inListedOrder, parsePlain, plainText, splitSeat } from './notation.ts';
import { isHostsForfeit, policyOf } from './policy.ts';
import { fail, ok, type Result } from './result.ts';

// From a text to a move: whose it is, and whether the chart takes it.

/** Why a move is refused, where its game does not say. */
export type PlainRefusal =
  | { readonly type: 'notAMove'; readonly text: string; readonly examples: readonly string[] }
  | { readonly type: 'guardsSaidNo'; readonly guards: readonly string[] }
  | { readonly type: 'notNow' | 'notListed'; readonly text: string };

/** `event` is the type that the chart turned down, unless the text could not be read. */
type Refused<Refusal> = { readonly type: 'refused'; readonly event?: string } & (
  | { readonly refusal: Refusal }
  | { readonly plain: PlainRefusal }
);

export type MoveProblem<Refusal = EventObject> =
  | Forbidden
  | Refused<Refusal>
  | { readonly type: 'gameOver' | 'cardsCovered' }
  | { readonly type: 'othersMove' | 'computersMove' }
  | { readonly type: 'notYourTurn'; readonly mover?: string };

type Problem<T extends GameTypes> = MoveProblem<T['refusal']>;

const EXAMPLES = 3;

function notYourTurn(match: Match): Problem<never> {
  const mover = match.game.refusal ? undefined : match.setup.players[toMove(match) ?? -1];
  return { type: 'notYourTurn', ...(mover && { mover: mover.name }) };
}

/** A move has a seat only if the game's own notation named one. */
function parse<T extends GameTypes>(
  match: Match<T>,
  seat: Seat,
  text: string,
): Result<{ readonly move: T['move']; readonly named?: Seat }, Problem<T>> {
  const { game, snapshot } = match;
  const word = text.trim().toLowerCase();
  if (isHostsForfeit(game, word)) return ok({ move: { type: word } });
  const { notation } = game;
  if (notation) {
    const parsed = blame(game, 'notation.parse', () => notation.parse(text, snapshot));
    const should = 'return ok(move) or fail(refusal)';
    demand(typeof parsed?.ok === 'boolean', game, 'notation.parse', should, parsed);
    if (parsed.ok) return ok({ move: parsed.value, named: parsed.value.seat });
    return fail({ type: 'refused', refusal: parsed.problem });
  }
  const candidates = candidatesOf(match, seat);
  const move = parsePlain(text, candidates, game.machine.events);
  if (move) {
    const isReordered = policyOf(game, move.type).anyOrder && !candidates.includes(move);
    return ok({ move: isReordered ? inListedOrder(move, candidates) : move });
  }
  const examples = legalMoves(match, { seats: [seat] }).map((legal) => legal.text);
  const plain = { text: excerpt(text.trim()), examples: examples.slice(0, EXAMPLES) };
  return fail({ type: 'refused', plain: { type: 'notAMove', ...plain } });
}

function isListed(match: Match, move: Seated<EventObject>): boolean {
  const given: Readonly<Record<string, unknown>> = { ...move };
  const agrees = ([name, value]: [string, unknown]): boolean =>
    value === given[name] ||
    (typeof value === 'object'
      ? JSON.stringify(value) === JSON.stringify(given[name])
      : name === 'seat');
  return candidatesOf(match, move.seat).some(
    (candidate) => candidate.type === move.type && Object.entries(candidate).every(agrees),
  );
}

/** A guard is written for the moves that its game lists, and may stumble over any other. */
function guardsAgree(match: Match, move: Seated<EventObject>): boolean {
  try {
    return isAllowed(match, move);
  } catch (error) {
    if (isListed(match, move)) throw error;
    return false;
  }
}

function isLegal(match: Match, move: Seated<EventObject>): boolean {
  const { unlisted, madeFor } = policyOf(match.game, move.type);
  const needsNoListing = unlisted || madeFor || isHostsForfeit(match.game, move.type);
  return guardsAgree(match, move) && (Boolean(needsNoListing) || isListed(match, move));
}

function hasMoveOfType(match: Match, { seat, type }: Seated<EventObject>): boolean {
  const ofType = candidatesOf(match, seat).filter((move) => move.type === type);
  return ofType.some((move) => isAllowed(match, seated(move, seat)));
}

function plainRefusal(match: Match, move: Seated<EventObject>): PlainRefusal {
  const text = excerpt(plainText(move));
  if (guardsAgree(match, move)) return { type: 'notListed', text };
  const guards = getNextTransitions(match.snapshot).flatMap(({ eventType, guard }) =>
    eventType === move.type && guard ? nameOfGuard(objectorIn(guard, move, match.snapshot)) : [],
  );
  return guards.length > 0 ? { type: 'guardsSaidNo', guards } : { type: 'notNow', text };
}

/** A game explains only a seat's own moves, so that no reason tells of another's hand. */
function whyNot<T extends GameTypes>(match: Match<T>, move: Seated<T['move']>): Problem<T> {
  const { game, snapshot } = match;
  const { seat, type: event } = move;
  if (isHostsForfeit(game, event)) return { type: 'computersMove' };
  const explain = game.refusal?.bind(game);
  if (!explain) {
    if (!awaitedOf(match).includes(seat)) return notYourTurn(match);
    return { type: 'refused', plain: plainRefusal(match, move), event };
  }
  const isOwn =
    seat === toMove(match) || candidatesOf(match, seat).some(({ type }) => type === event);
  if (!isOwn) return notYourTurn(match);
  return { type: 'refused', refusal: blame(game, 'refusal', () => explain(snapshot, move)), event };
}

function notTheirs(match: Match, seat: Seat): Problem<never> {
  return { type: isComputer(match, seat) ? 'computersMove' : 'othersMove' };
}

/**
 * Reads a move and asks the chart about it, without making it. A text that names no seat is by the
 * first of the permitted seats that may make it, those awaited before the others.
 */
export function readMove<T extends GameTypes>(
  match: Match<T>,
  permissions: Permissions,
  text: string,
): Result<Seated<T['move']>, Problem<T>> {
  if (isOver(match)) return fail({ type: 'gameOver' });
  if (isCovered(match)) return fail({ type: 'cardsCovered' });

  const { rest, seat: speaker } = splitSeat(text);
  if (speaker !== undefined && !permissions.seats.includes(speaker))
    return fail(notTheirs(match, speaker));

  let firstProblem: (() => Problem<T>) | undefined;
  for (const seat of speaker === undefined ? awaitedFirst(match, permissions) : [speaker]) {
    const parsed = parse(match, seat, rest);
    if (!parsed.ok) {
      firstProblem ??= () =>
        awaitedOf(match).includes(seat) ? parsed.problem : notYourTurn(match);
      continue;
    }
    const { named } = parsed.value;
    const move = seated(parsed.value.move, named ?? seat);
    if (!permissions.seats.includes(move.seat)) return fail(notTheirs(match, move.seat));
    const forbidden = forbids(match, permissions, move.type);
    if (forbidden) return fail(forbidden);
    if (isLegal(match, move)) return ok(move);
    // A bet that is too high for one seat is not thereby the next one's.
    if (named !== undefined || hasMoveOfType(match, move)) return fail(whyNot(match, move));
    firstProblem ??= () => whyNot(match, move);
  }
  return fail(firstProblem?.() ?? notYourTurn(match));
}
