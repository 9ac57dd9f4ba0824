import type { Game } from '../../../machines/core/game.ts';
import type { Match } from '../../../machines/core/match.ts';
import { isOver, toMove } from '../../../machines/core/moment.ts';
import { hasForfeited, legalMoves } from '../../../machines/core/moves.ts';
import { formatMove } from '../../../machines/core/notation.ts';
import { moveFor, policyOf } from '../../../machines/core/policy.ts';
import type { LegalMove } from '../../../machines/core/question.ts';
import { readMove } from '../../../machines/core/readMove.ts';
import { required } from '../../../machines/core/result.ts';
import type { Seat } from '../../../machines/core/types.ts';
import { attempt, endOf } from '../../../machines/host/attempt.ts';
import {
  hasAskedEnough,
  seatedKeys,
  seatsOf,
  subjectOf,
  yetToAnswer,
  type Action,
  type Answering,
  type Asking,
  type AskedMove,
  type Proposal,
} from '../../../machines/room/room.ts';
import { hostRefusal, refusal } from '../refusals.ts';
import type { Decision } from './decision.ts';
import { asGuest, onBehalfOf, recordOf, tryMove } from './moves.ts';
import type { Situation } from './situation.ts';
import { matchAt, type TableState } from './state.ts';

// What the players ask of each other: a takeback, or a move that needs consent.

/** A takeback needs consent too, but is a question of its own. */
function isAskedAsMove(game: Game, type: string): boolean {
  const { needsConsent, madeFor } = policyOf(game, type);
  return needsConsent === true && madeFor !== 'takeback';
}

function takebackOf(match: Match, [seat]: readonly Seat[]): string | undefined {
  const move = moveFor(match.game, 'takeback');
  return move && seat !== undefined ? formatMove(match, { ...move, seat }, seat) : undefined;
}

/** Whether a takeback would return to a turn of these seats. */
function mayTakeBack(match: Match, seats: readonly Seat[]): boolean {
  const text = takebackOf(match, seats);
  if (text === undefined) return false;
  const positions = attempt(match, { seats, mayTakeBack: true }, text, { keepsTime: false });
  return positions.ok && seats.some((seat) => seat === toMove(endOf(positions.value)));
}

/** The moves that these seats could make if the others agreed. */
export function askable(match: Match, seats: readonly Seat[]): LegalMove[] {
  const isAsked = (type: string): boolean => isAskedAsMove(match.game, type);
  if (!Object.keys(match.game.moves ?? {}).some(isAsked)) return [];
  const permissions = asGuest(match, seats);
  if (permissions.mayTakeBack) return [];
  return legalMoves(match, { ...permissions, mayTakeBack: true }).filter(({ type }) =>
    isAsked(type),
  );
}

/** A move needs no yes from a device whose seats the computer plays on. */
function forfeitedKeys({ room: { context }, match }: TableState): string[] {
  if (!match?.forfeit) return [];
  const isOut = (key: string): boolean =>
    seatsOf(context, key).every((seat) => hasForfeited(match, seat));
  return context.places.flatMap(({ key }) => (key !== null && isOut(key) ? key : []));
}

/** Whose consent a move needs. */
export function consentingKeys(state: TableState): string[] {
  const out = forfeitedKeys(state);
  return seatedKeys(state.room.context).filter((key) => !out.includes(key));
}

function isLastToAgree(state: TableState, key: string): boolean {
  return yetToAnswer(state.room.context, consentingKeys(state)).every((each) => each === key);
}

export function agreedSeats({ room: { context } }: TableState): Seat[] {
  return context.agreed.flatMap((key) => seatsOf(context, key));
}

/** What a device may ask for during the game, or say yes to. */
export function proposableMove(state: TableState, key: string): Proposal | undefined {
  const { room, match } = state;
  const { context } = room;
  const what = subjectOf(context);
  if (!match || isOver(match) || !consentingKeys(state).includes(key)) return undefined;
  const isFirstToAsk = what === 'takeback' && context.agreed.length === 0;
  if (isFirstToAsk && !mayTakeBack(match, seatsOf(context, key))) return undefined;
  return room.can({ type: 'propose', what, key }) ? what : undefined;
}

function readAsked(match: Match, seats: readonly Seat[], text: string): AskedMove {
  const { game } = match;
  const read = readMove(match, { ...asGuest(match, seats), mayTakeBack: true }, text);
  if (!read.ok) throw hostRefusal(read.problem, game);
  const { type, seat } = read.value;
  if (!isAskedAsMove(game, type)) throw hostRefusal({ type: 'needsNoConsent' }, game);
  const shown = policyOf(game, type).public ? formatMove(match, read.value, seat) : type;
  return { text: formatMove(match, read.value), shown };
}

/** Asks the others for their consent to a move. */
export function askFor({ state }: Situation, key: string, text: string): Decision {
  const { room } = state;
  const move = readAsked(required(state.match, 'a match'), seatsOf(room.context, key), text);
  const record: Action = { type: 'propose', what: 'move', key, move };
  if (!isLastToAgree(state, key) && room.can(record)) return { record, answer: {} };
  throw hasAskedEnough(room.context, key)
    ? hostRefusal({ type: 'askedTooOften' })
    : refusal('notNow');
}

/** Makes the move for the seats that asked. */
function makeAgreed({ state, hasScreens }: Situation, key: string): Decision {
  const { room } = state;
  const match = matchAt(state, Date.now());
  const wasAsked = room.context.agreed.length > 0;
  const seats = wasAsked ? agreedSeats(state) : seatsOf(room.context, key);
  const question = wasAsked ? room.context.question : undefined;
  const move = required(room.context.move?.text ?? takebackOf(match, seats), 'an agreed move');
  const positions = tryMove(match, onBehalfOf(match, seats), move, hasScreens);
  return { ...recordOf(positions, question), answer: {} };
}

/** Asks for a takeback, or says yes. The last yes makes the move. */
export function agree(situation: Situation, key: string, asking: Asking & Answering): Decision {
  if (proposableMove(situation.state, key) !== asking.what) throw refusal('notNow');
  if (isLastToAgree(situation.state, key)) return makeAgreed(situation, key);
  return { record: { ...asking, type: 'propose', key }, answer: {} };
}
