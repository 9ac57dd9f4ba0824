import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { roomMachine } from '../../machines/room/machine.ts';
import { words } from '../support/games.ts';
import { runTimedPaths } from './timed-paths.ts';

const sorted = (keys) => keys.toSorted((a, b) => a.localeCompare(b));
const CREATOR = 'ann';
const COMPUTER = 'computer';

/** Who may do what at a shared table, written a second time. A seat holds a key, or null if open. */
class RuleBook {
  phase = 'waiting';
  late = [];
  /** The open question: what it is about, and who has said yes and no. */
  about = null;
  agreed = [];
  declined = [];
  /** For each question during the game, who asked and how many moves ago. */
  asked = [];
  questions = 0;

  constructor(seats) {
    this.seats = [...seats];
    this.#startIfFull();
  }

  allows(event) {
    const open = this.about ? this.questions : null;
    if (event.question !== undefined && event.question !== open) return false;
    if (this.phase === 'waiting') return this.#allowsBefore(event);
    if (this.phase !== 'playing' && this.phase !== 'over') return false;
    if (event.type === 'moved') return this.phase === 'playing';
    const isMember = [...this.seats, ...this.late].includes(event.key);
    if (event.type === 'joinLate') return !isMember;
    if (this.phase === 'over') return isMember && this.#allowsAfter(event);
    return this.seats.includes(event.key) && this.#allowsDuring(event);
  }

  #allowsBefore({ type, key, seat }) {
    const isSeated = this.seats.includes(key);
    if (type === 'join') return !isSeated;
    if (type === 'leave') return isSeated || key === CREATOR;
    if (key !== CREATOR) return false;
    if (type === 'fill') return this.seats[seat] === null;
    return type === 'start' || (type === 'free' && ![null, CREATOR].includes(this.seats[seat]));
  }

  #allowsDuring({ type, key, what }) {
    if (type === 'decline') return this.about !== null;
    if (type !== 'propose' || what !== 'takeback') return false;
    if (this.about) return !this.agreed.includes(key);
    return this.asked.filter((earlier) => earlier.key === key && earlier.age < 20).length < 2;
  }

  #allowsAfter({ type, key, what, terms, excused = [] }) {
    if (type === 'continue') {
      const heard = [COMPUTER, key, ...this.agreed, ...this.declined, ...excused];
      return [...this.seats, ...this.late].every((each) => heard.includes(each));
    }
    const isWhole = what === 'rematch' || Boolean(terms);
    if (!this.about) return type === 'propose' && isWhole;
    if (type === 'propose') return what === this.about && !terms && !this.agreed.includes(key);
    if (type === 'stayOut') return key !== this.agreed[0] && !this.declined.includes(key);
    return type === 'decline' || type === 'proposeInstead';
  }

  apply(event) {
    const { type, key, seat, moves, isOver } = event;
    if (type === 'join') this.seats[this.seats.indexOf(null)] = key;
    if (type === 'joinLate') this.late.push(key);
    if (type === 'fill') this.seats[seat] = COMPUTER;
    if (type === 'free') this.seats[seat] = null;
    if (type === 'start') this.seats = this.seats.filter(Boolean);
    if (type === 'leave' && key === CREATOR) this.phase = 'cancelled';
    else if (type === 'leave') this.seats[this.seats.indexOf(key)] = null;
    if (type !== 'joinLate') this.#noteAnswer(event);
    for (const earlier of this.asked) earlier.age += moves?.length ?? 0;
    if (isOver) Object.assign(this, { phase: 'over', asked: [] });
    if (type === 'continue') this.phase = 'continued';
    this.#startIfFull();
  }

  #noteAnswer({ type, key, what }) {
    const isAnswer = this.about && (type === 'propose' || type === 'stayOut');
    const stays = (each) => isAnswer && each !== key;
    [this.agreed, this.declined] = [this.agreed.filter(stays), this.declined.filter(stays)];
    if (what) this.agreed.push(key);
    if (type === 'stayOut') this.declined.push(key);
    if (isAnswer) return;
    this.about = what ?? null;
    if (what) this.questions++;
    if (what === 'takeback') this.asked.push({ key, age: 0 });
  }

  #startIfFull() {
    if (this.phase === 'waiting' && !this.seats.includes(null)) this.phase = 'playing';
  }
}

const EVENTS = {
  moved: { type: 'moved', moves: Array.from({ length: 20 }, () => 'any'), isOver: false },
  benAgreesToFirst: { type: 'propose', key: 'ben', what: 'takeback', question: 1 },
  benDeclinesFirst: { type: 'decline', key: 'ben', question: 1 },
  benWantsFirstRematch: { type: 'propose', key: 'ben', what: 'rematch', question: 1 },
  benGoesOnFromFirst: { type: 'continue', key: 'ben', next: 'NEXT', question: 1 },
  benGoesOnWithoutCy: { type: 'continue', key: 'ben', next: 'NEXT', excused: ['cy'] },
  ended: { type: 'moved', moves: ['last'], isOver: true },
};
for (const key of words('ann ben cy')) {
  Object.assign(EVENTS, {
    [`${key}Joins`]: { type: 'join', key, name: key },
    [`${key}ComesLate`]: { type: 'joinLate', key, name: key },
    [`${key}Starts`]: { type: 'start', key },
    [`${key}Leaves`]: { type: 'leave', key },
    [`${key}FreesOwn`]: { type: 'free', key, seat: 0 },
    [`${key}Frees`]: { type: 'free', key, seat: 1 },
    [`${key}Fills`]: { type: 'fill', key, seat: 1, player: { name: 'Computer', bot: 'easy' } },
    [`${key}Takeback`]: { type: 'propose', key, what: 'takeback' },
    [`${key}Rematch`]: { type: 'propose', key, what: 'rematch' },
    [`${key}Proposes`]: { type: 'propose', key, what: 'next', terms: { game: 'chess' } },
    [`${key}Counters`]: { type: 'proposeInstead', key, what: 'next', terms: { game: 'hearts' } },
    [`${key}Agrees`]: { type: 'propose', key, what: 'next' },
    [`${key}StaysOut`]: { type: 'stayOut', key },
    [`${key}Declines`]: { type: 'decline', key },
    [`${key}Continues`]: { type: 'continue', key, next: 'NEXT' },
  });
}

function build(seats, inspect) {
  const places = seats.map((key) => ({ key, player: key && { name: key } }));
  const room = createActor(roomMachine, { input: { creator: CREATOR, places }, inspect }).start();
  const book = new RuleBook(seats);
  const allowed = () => Object.keys(EVENTS).filter((name) => book.allows(EVENTS[name]));
  const make = (event) => () => {
    room.send(event);
    book.apply(event);
  };
  return {
    stimuli: () => Object.fromEntries(allowed().map((name) => [name, make(EVENTS[name])])),
    key() {
      const recent = book.asked.filter(({ age }) => age === 0).map(({ key }) => key);
      const { phase, seats: seated, late, about, agreed, declined } = book;
      return [phase, seated, late, about, agreed[0], ...[agreed, declined, recent].map(sorted)];
    },
    check(_, path) {
      const state = room.getSnapshot();
      const taken = Object.keys(EVENTS).filter((name) => state.can(EVENTS[name]));
      expect(state.status === 'active' ? taken : [], path).toEqual(allowed());
      expect(state.matches(book.phase), path).toBe(true);
      const sitting = state.context.places.map(({ key, player }) => player && (key ?? COMPUTER));
      expect(sitting, path).toEqual(book.seats);
      expect(state.context, path).toMatchObject({ agreed: book.agreed, declined: book.declined });
    },
  };
}

const start = (name, seats, allows) => ({
  name,
  build: (inspect) => build(seats, inspect),
  allows: Object.keys(EVENTS).filter((event) => allows.test(event)),
});

const STARTS = [
  start(
    { en: 'two open seats', de: 'zwei freie Plätze' },
    ['ann', null, null],
    /Joins|Leaves|Frees|Fills|Starts/,
  ),
  start(
    { en: 'two people', de: 'zwei Menschen' },
    ['ann', 'ben'],
    /moved|ended|First|Takeback|Rematch|Declines|Continues/,
  ),
  start(
    { en: 'two people and a latecomer', de: 'zwei Menschen und ein Nachzügler' },
    ['ann', 'ben'],
    /ended|cyComesLate|annRematch|annProposes|cyCounters|benAgrees$|cyStaysOut|benContinues|WithoutCy/,
  ),
];

test('the paths generated from the room’s chart agree with its rule book, and cover every state and transition', async () => {
  expect(await runTimedPaths(roomMachine, STARTS)).toEqual([]);
});
