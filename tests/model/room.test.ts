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
  agreed = [];
  /** For each question, who asked and how many moves ago. */
  asked = [];
  questions = 0;

  constructor(seats) {
    this.seats = [...seats];
    this.#startIfFull();
  }

  allows({ type, key, seat, what, question }) {
    const open = this.agreed.length > 0 ? this.questions : null;
    if (question !== undefined && question !== open) return false;
    const isSeated = this.seats.includes(key);
    if (this.phase === 'waiting') {
      if (type === 'join') return !isSeated;
      if (type === 'leave') return isSeated || key === CREATOR;
      if (type === 'fill') return key === CREATOR && this.seats[seat] === null;
      return type === 'free' && key === CREATOR && ![null, CREATOR].includes(this.seats[seat]);
    }
    if (this.phase !== 'playing' && this.phase !== 'over') return false;
    if (type === 'moved') return this.phase === 'playing';
    if (!isSeated) return false;
    if (type === 'decline') return this.agreed.length > 0;
    if (type === 'continue') {
      const yes = [COMPUTER, key, ...this.agreed];
      return this.phase === 'over' && this.seats.every((each) => yes.includes(each));
    }
    if (type !== 'propose' || what !== (this.phase === 'over' ? 'rematch' : 'takeback'))
      return false;
    if (this.agreed.length > 0) return !this.agreed.includes(key);
    return this.asked.filter((earlier) => earlier.key === key && earlier.age < 20).length < 2;
  }

  apply({ type, key, seat, moves, isOver }) {
    if (type === 'join') this.seats[this.seats.indexOf(null)] = key;
    if (type === 'fill') this.seats[seat] = COMPUTER;
    if (type === 'free') this.seats[seat] = null;
    if (type === 'leave' && key === CREATOR) this.phase = 'cancelled';
    else if (type === 'leave') this.seats[this.seats.indexOf(key)] = null;
    if (type === 'propose' && this.agreed.length === 0) {
      this.asked.push({ key, age: 0 });
      this.questions++;
    }
    this.agreed = type === 'propose' ? [...this.agreed, key] : [];
    for (const earlier of this.asked) earlier.age += moves?.length ?? 0;
    if (isOver) Object.assign(this, { phase: 'over', asked: [] });
    if (type === 'continue') this.phase = 'continued';
    this.#startIfFull();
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
  ended: { type: 'moved', moves: ['last'], isOver: true },
};
for (const key of words('ann ben cy')) {
  Object.assign(EVENTS, {
    [`${key}Joins`]: { type: 'join', key, name: key },
    [`${key}Leaves`]: { type: 'leave', key },
    [`${key}FreesOwn`]: { type: 'free', key, seat: 0 },
    [`${key}Frees`]: { type: 'free', key, seat: 1 },
    [`${key}Fills`]: { type: 'fill', key, seat: 1, player: { name: 'Computer', bot: 'easy' } },
    [`${key}Takeback`]: { type: 'propose', key, what: 'takeback' },
    [`${key}Rematch`]: { type: 'propose', key, what: 'rematch' },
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
      return [book.phase, book.seats, sorted(book.agreed), sorted(recent)];
    },
    check(_, path) {
      const state = room.getSnapshot();
      const taken = Object.keys(EVENTS).filter((name) => state.can(EVENTS[name]));
      expect(state.status === 'active' ? taken : [], path).toEqual(allowed());
      expect(state.matches(book.phase), path).toBe(true);
      const sitting = state.context.places.map(({ key, player }) => player && (key ?? COMPUTER));
      expect([sitting, state.context.agreed], path).toEqual([book.seats, book.agreed]);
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
    /Joins|Leaves|Frees|Fills/,
  ),
  start({ en: 'two people', de: 'zwei Menschen' }, ['ann', 'ben'], /./),
  start(
    { en: 'three people', de: 'drei Menschen' },
    ['ann', 'ben', 'cy'],
    /ended|annRematch|cyRematch|Continues/,
  ),
];

test('the paths generated from the room’s chart agree with its rule book, and cover every state and transition', async () => {
  expect(await runTimedPaths(roomMachine, STARTS)).toEqual([]);
});
