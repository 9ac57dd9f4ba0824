import type { Game, Seat } from '../../../machines/core/game.ts';
import type { Match } from '../../../machines/core/match.ts';
import { isOver, toMove } from '../../../machines/core/moment.ts';
import { hasForfeited, legalMoves, type LegalMove } from '../../../machines/core/moves.ts';
import { formatMove } from '../../../machines/core/notation.ts';
import { moveFor, policyOf } from '../../../machines/core/policy.ts';
import { readMove } from '../../../machines/core/readMove.ts';
import { present } from '../../../machines/core/result.ts';
import { attempt, endOf } from '../../../machines/host/attempt.ts';
import type { RoomSnapshot } from '../../../machines/room/machine.ts';
import {
  hasAskedEnough,
  isLastToAgree,
  seatsOf,
  subjectOf,
  type Action,
  type AskedMove,
  type Proposal,
} from '../../../machines/room/room.ts';
import type { Status } from '../../online/protocol.ts';
import { hostRefusal, refusal } from '../refusals.ts';
import type { Decision, Situation } from './decision.ts';
import { guest, onBehalfOf, recordOf, tryMove } from './moves.ts';
import { matchAt, type TableState } from './state.ts';

// What the players ask of each other: a takeback, a move that needs consent, or a rematch.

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
  const course = attempt(match, { seats, mayTakeBack: true }, text, { keepsTime: false });
  return course.ok && seats.some((seat) => seat === toMove(endOf(course.value)));
}

/** The moves that these seats could make if the others agreed. */
export function askable(match: Match, seats: readonly Seat[]): LegalMove[] {
  const isAsked = (type: string): boolean => isAskedAsMove(match.game, type);
  if (!Object.keys(match.game.moves ?? {}).some(isAsked)) return [];
  const party = guest(match, seats);
  if (party.mayTakeBack) return [];
  return legalMoves(match, { ...party, mayTakeBack: true }).filter(({ type }) => isAsked(type));
}

export function proposalOf(room: RoomSnapshot): Status['proposal'] {
  const { context } = room;
  if (context.agreed.length === 0) return undefined;
  return {
    what: room.matches('over') ? 'rematch' : subjectOf(context),
    move: context.move?.shown,
    seats: context.agreed.flatMap((key) => seatsOf(context, key)),
    question: context.question,
  };
}

/** Where a player can sit out, a rematch does not wait for the devices that have gone. */
export function absentKeys({ state: { game, room }, present: seats }: Situation): string[] {
  if (!moveFor(game, 'slowPlayer')) return [];
  return room.context.places.flatMap(({ key }, seat) =>
    key === null || seats.includes(seat) ? [] : key,
  );
}

/** A move needs no yes from a device whose seats the computer plays on. */
function forfeitedKeys({ room: { context }, match }: TableState): string[] {
  if (!match?.forfeit) return [];
  const isOut = (key: string): boolean =>
    seatsOf(context, key).every((seat) => hasForfeited(match, seat));
  return context.places.flatMap(({ key }) => (key !== null && isOut(key) ? key : []));
}

/** What a device may ask for, or say yes to. */
export function proposable(situation: Situation, key: string | null): Proposal | undefined {
  const { room, match } = situation.state;
  if (key === null || !match) return undefined;
  const { context } = room;
  const what = isOver(match) ? 'rematch' : subjectOf(context);
  if (what !== 'rematch' && forfeitedKeys(situation.state).includes(key)) return undefined;
  const isFirstToAsk = what === 'takeback' && context.agreed.length === 0;
  if (isFirstToAsk && !mayTakeBack(match, seatsOf(context, key))) return undefined;
  const hasAgreed = what === 'rematch' && context.agreed.includes(key);
  if (hasAgreed && isLastToAgree(context, key, absentKeys(situation))) return what;
  return room.can({ type: 'propose', what, key }) ? what : undefined;
}

function readAsked(match: Match, seats: readonly Seat[], text: string): AskedMove {
  const { game } = match;
  const read = readMove(match, { ...guest(match, seats), mayTakeBack: true }, text);
  if (!read.ok) throw hostRefusal(read.problem, game);
  const { type, seat } = read.value;
  if (!isAskedAsMove(game, type)) throw hostRefusal({ type: 'needsNoConsent' }, game);
  const shown = policyOf(game, type).public ? formatMove(match, read.value, seat) : type;
  return { text: formatMove(match, read.value), shown };
}

/** Asks the others for their consent to a move. */
export function askFor({ state }: Situation, key: string, text: string): Decision {
  const { room } = state;
  const move = readAsked(present(state.match, 'a match'), seatsOf(room.context, key), text);
  const record: Action = { type: 'propose', what: 'move', key, move };
  const needsOthers = !isLastToAgree(room.context, key, forfeitedKeys(state));
  if (needsOthers && room.can(record)) return { record, answer: {} };
  throw hasAskedEnough(room.context, key)
    ? hostRefusal({ type: 'askedTooOften' })
    : refusal('notNow');
}

/** Makes the move for the seats that asked. */
function makeAgreed({ state, hasScreens }: Situation, key: string): Decision {
  const { room } = state;
  const match = matchAt(state, Date.now());
  const { seats = seatsOf(room.context, key), question } = proposalOf(room) ?? {};
  const move = present(room.context.move?.text ?? takebackOf(match, seats), 'an agreed move');
  const course = tryMove(match, onBehalfOf(match, seats), move, hasScreens);
  return { ...recordOf(course, question), answer: {} };
}

/** Asks, or says yes. The last yes makes a move at once. For a rematch it gives nothing, since a table has to be made first. */
export function agree(
  situation: Situation,
  record: Extract<Action, { type: 'propose' }>,
): Decision | undefined {
  const { what, key } = record;
  if (proposable(situation, key) !== what) throw refusal('notNow');
  const excused = what === 'rematch' ? absentKeys(situation) : forfeitedKeys(situation.state);
  if (!isLastToAgree(situation.state.room.context, key, excused)) return { record, answer: {} };
  return what === 'rematch' ? undefined : makeAgreed(situation, key);
}
