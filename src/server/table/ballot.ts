import { required } from '../../../machines/core/result.ts';
import { advance } from '../../../machines/core/run.ts';
import {
  memberKeys,
  nextGameOf,
  seatedKeys,
  yetToAnswer,
  type Action,
  type Answering,
  type Asking,
  type Proposal,
  type Room,
  type Terms,
} from '../../../machines/room/room.ts';
import { newTableId } from '../../online/ids.ts';
import { refusal } from '../refusals.ts';
import type { Decision } from './decision.ts';
import { peopleWith } from './evening.ts';
import { isMidSeries, nextTable } from './nextTable.ts';
import type { Situation } from './situation.ts';
import type { TableState } from './state.ts';

// How the people at a table agree on the next game. The room keeps the answers, and they are
// counted here, since it matters who is connected.

const PAIR = 2;

function isForPlayersOnly(state: TableState, what: Proposal): boolean {
  return what === 'rematch' && isMidSeries(state);
}

export function votersOn(state: TableState, what: Proposal): string[] {
  const { context } = state.room;
  return isForPlayersOnly(state, what) ? seatedKeys(context) : memberKeys(context);
}

/** `heldUp` has enough yeses, but somebody who is connected has not answered. */
type Outcome = 'carried' | 'heldUp' | 'open' | 'lost';

/** `room` has the answers, which may be ahead of what is stored. */
function outcomeOf({ state, connected }: Situation, room: Room): Outcome {
  const what = nextGameOf(room);
  const voters = votersOn(state, what);
  const count = (keys: readonly string[]): number => peopleWith(state.evening, keys).length;
  const needed = isForPlayersOnly(state, what) ? count(voters) : Math.min(PAIR, count(voters));
  const silent = yetToAnswer(room, voters);
  if (count(room.agreed) + count(silent) < needed) return 'lost';
  if (count(room.agreed) < needed) return 'open';
  return silent.some((key) => connected.has(key)) ? 'heldUp' : 'carried';
}

export function currentOutcome(situation: Situation): Outcome | undefined {
  const { context } = situation.state.room;
  return context.agreed.length > 0 ? outcomeOf(situation, context) : undefined;
}

/** A proposal can carry without a new answer: when the last silent person disconnects. */
function isCarried(situation: Situation): boolean {
  return currentOutcome(situation) === 'carried';
}

/** Opens the next table, and says so at this one. */
async function carryOut({ state }: Situation, room: Room, key: string): Promise<Decision> {
  const excused = yetToAnswer(room, memberKeys(room));
  const opens = await nextTable(state, room.terms, room.agreed);
  return { record: { type: 'continue', key, next: newTableId(), excused }, opens, answer: {} };
}

/** Where the game cannot be set up for those who are left, the question ends. */
export async function carryOutIfDue(situation: Situation): Promise<Decision> {
  if (!isCarried(situation)) return { answer: {} };
  const { context } = situation.state.room;
  const key = required(context.agreed[0], 'a key');
  return carryOut(situation, context, key).catch(() => ({
    record: { type: 'decline', key },
    answer: {},
  }));
}

async function counted(situation: Situation, record: Action): Promise<Decision> {
  const { room } = situation.state;
  const { key } = record;
  if (!room.can(record)) throw refusal('notNow');
  const after = advance(room, record).context;
  if (!votersOn(situation.state, nextGameOf(after)).includes(key)) throw refusal('notInMatch');
  const outcome = outcomeOf(situation, after);
  if (outcome === 'carried') return carryOut(situation, after, key);
  return { record: outcome === 'lost' ? { type: 'decline', key } : record, answer: {} };
}

/** As they are stored, where a field without a value is no field. */
export function areSame(terms: Terms, other: Terms | undefined): boolean {
  return JSON.stringify(terms) === JSON.stringify(other);
}

/** Asks for a game. That is a yes to the same one, and takes the place of any other. */
export function proposeGame(
  situation: Situation,
  key: string,
  asking: Asking & Answering,
): Promise<Decision> {
  const { context } = situation.state.room;
  const { agreed, terms } = context;
  const { what, question } = asking;
  if (agreed.length === 0) return counted(situation, { ...asking, type: 'propose', key });
  const isYes = what === nextGameOf(context) && (!asking.terms || areSame(asking.terms, terms));
  // Asking again skips the wait for those who have gone.
  if (isYes && agreed.includes(key) && isCarried(situation))
    return carryOut(situation, context, key);
  if (isYes) return counted(situation, { type: 'propose', key, what, question });
  if (question !== undefined) throw refusal('notNow');
  return counted(situation, { ...asking, type: 'proposeInstead', key });
}

/** Whoever has asked withdraws the question. Without anybody else, the others may still play. */
export async function declineGame(situation: Situation, key: string): Promise<Decision> {
  const [asker] = situation.state.room.context.agreed;
  if (key === asker) return { record: { type: 'decline', key }, answer: {} };
  return counted(situation, { type: 'stayOut', key });
}

/** Those who said yes play, and those who have not answered watch. */
export function startWithoutSilent(situation: Situation, key: string): Promise<Decision> {
  const { context } = situation.state.room;
  if (!context.agreed.includes(key)) throw refusal('notNow');
  return carryOut(situation, context, key);
}

export function proposableGame(situation: Situation, key: string): Proposal | undefined {
  const { state } = situation;
  const { context } = state.room;
  if (!state.room.matches('over')) return undefined;
  if (context.agreed.includes(key)) return isCarried(situation) ? nextGameOf(context) : undefined;
  return [nextGameOf(context), 'next' as const].find((what) => votersOn(state, what).includes(key));
}
