import { getNextTransitions, type EventObject } from 'xstate';
import { blame, demand } from './faults.ts';
import { nameOfGuard, firstFailingGuard } from './guards.ts';
import { excerpt } from './limits.ts';
import { awaitedOf, candidatesOf, isCovered, isOver, toMove, type Moment } from './moment.ts';
import { awaitedFirst, forbids, isAllowed, isComputer, legalMoves, seated } from './moves.ts';
import type { Forbidden, Permissions } from './moves.ts';
import { inListedOrder, parsePlain, plainText, splitSeat } from './notation.ts';
import { isHostsForfeit, policyOf } from './policy.ts';
import { fail, ok, type Result } from './result.ts';
import type { GameTypes, Seat, Seated, Setup } from './types.ts';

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

type MomentWithSetup<T extends GameTypes = GameTypes> = Moment<T> & { readonly setup: Setup };

const EXAMPLES = 3;

function notYourTurn(moment: MomentWithSetup): Problem<never> {
  const mover = moment.game.refusal ? undefined : moment.setup.players[toMove(moment) ?? -1];
  return { type: 'notYourTurn', ...(mover && { mover: mover.name }) };
}

/** A move has a seat only if the game's own notation named one. */
function parse<T extends GameTypes>(
  moment: MomentWithSetup<T>,
  seat: Seat,
  text: string,
): Result<{ readonly move: T['move']; readonly named?: Seat }, Problem<T>> {
  const { game, snapshot } = moment;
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
  const candidates = candidatesOf(moment, seat);
  const move = parsePlain(text, candidates, game.machine.events);
  if (move) {
    const isReordered = policyOf(game, move.type).anyOrder && !candidates.includes(move);
    return ok({ move: isReordered ? inListedOrder(move, candidates) : move });
  }
  const examples = legalMoves(moment, { seats: [seat] }, EXAMPLES).map((legal) => legal.text);
  return fail({
    type: 'refused',
    plain: { type: 'notAMove', text: excerpt(text.trim()), examples },
  });
}

function isListed(moment: MomentWithSetup, move: Seated<EventObject>): boolean {
  const given: Readonly<Record<string, unknown>> = { ...move };
  const agrees = ([name, value]: [string, unknown]): boolean =>
    value === given[name] ||
    (typeof value === 'object'
      ? JSON.stringify(value) === JSON.stringify(given[name])
      : name === 'seat');
  return candidatesOf(moment, move.seat).some(
    (candidate) => candidate.type === move.type && Object.entries(candidate).every(agrees),
  );
}

/** A guard is written for the moves that its game lists, and may throw at any other. */
function guardsAgree(moment: MomentWithSetup, move: Seated<EventObject>): boolean {
  try {
    return isAllowed(moment, move);
  } catch (error) {
    if (isListed(moment, move)) throw error;
    return false;
  }
}

function isLegal(moment: MomentWithSetup, move: Seated<EventObject>): boolean {
  const { unlisted, madeFor } = policyOf(moment.game, move.type);
  const needsNoListing = unlisted || madeFor || isHostsForfeit(moment.game, move.type);
  return guardsAgree(moment, move) && (Boolean(needsNoListing) || isListed(moment, move));
}

function hasMoveOfType(moment: MomentWithSetup, { seat, type }: Seated<EventObject>): boolean {
  const ofType = candidatesOf(moment, seat).filter((move) => move.type === type);
  return ofType.some((move) => isAllowed(moment, seated(move, seat)));
}

function plainRefusal(moment: MomentWithSetup, move: Seated<EventObject>): PlainRefusal {
  const text = excerpt(plainText(move));
  if (guardsAgree(moment, move)) return { type: 'notListed', text };
  const guards = getNextTransitions(moment.snapshot).flatMap(({ eventType, guard }) =>
    eventType === move.type && guard
      ? nameOfGuard(firstFailingGuard(guard, move, moment.snapshot))
      : [],
  );
  return guards.length > 0 ? { type: 'guardsSaidNo', guards } : { type: 'notNow', text };
}

/** A game explains only a seat's own moves, so that no reason tells of another's hand. */
function whyNot<T extends GameTypes>(
  moment: MomentWithSetup<T>,
  move: Seated<T['move']>,
): Problem<T> {
  const { game, snapshot } = moment;
  const { seat, type: event } = move;
  if (isHostsForfeit(game, event)) return { type: 'computersMove' };
  const explain = game.refusal?.bind(game);
  if (!explain) {
    if (!awaitedOf(moment).includes(seat)) return notYourTurn(moment);
    return { type: 'refused', plain: plainRefusal(moment, move), event };
  }
  const isOwn =
    seat === toMove(moment) || candidatesOf(moment, seat).some(({ type }) => type === event);
  if (!isOwn) return notYourTurn(moment);
  return { type: 'refused', refusal: blame(game, 'refusal', () => explain(snapshot, move)), event };
}

function notTheirs(moment: MomentWithSetup, seat: Seat): Problem<never> {
  return { type: isComputer(moment, seat) ? 'computersMove' : 'othersMove' };
}

/**
 * Reads a move and asks the chart about it, without making it. A text that names no seat is by the
 * first of the permitted seats that may make it, those awaited before the others.
 */
export function readMove<T extends GameTypes>(
  moment: MomentWithSetup<T>,
  permissions: Permissions,
  text: string,
): Result<Seated<T['move']>, Problem<T>> {
  if (isOver(moment)) return fail({ type: 'gameOver' });
  if (isCovered(moment)) return fail({ type: 'cardsCovered' });

  const { rest, seat: speaker } = splitSeat(text);
  if (speaker !== undefined && !permissions.seats.includes(speaker))
    return fail(notTheirs(moment, speaker));

  let firstProblem: (() => Problem<T>) | undefined;
  for (const seat of speaker === undefined ? awaitedFirst(moment, permissions) : [speaker]) {
    const parsed = parse(moment, seat, rest);
    if (!parsed.ok) {
      firstProblem ??= () =>
        awaitedOf(moment).includes(seat) ? parsed.problem : notYourTurn(moment);
      continue;
    }
    const { named } = parsed.value;
    const move = seated(parsed.value.move, named ?? seat);
    if (!permissions.seats.includes(move.seat)) return fail(notTheirs(moment, move.seat));
    const forbidden = forbids(moment, permissions, move.type);
    if (forbidden) return fail(forbidden);
    if (isLegal(moment, move)) return ok(move);
    // A bet that is too high for one seat must not be tried for the next.
    if (named !== undefined || hasMoveOfType(moment, move)) return fail(whyNot(moment, move));
    firstProblem ??= () => whyNot(moment, move);
  }
  return fail(firstProblem?.() ?? notYourTurn(moment));
}
