import type { AnyStateMachine } from 'xstate';
import { descendantsOf, pathOf, transitionsFrom } from './chart.ts';
import { demand, GameFault } from './faults.ts';
import type { Game } from './game.ts';
import { LANGUAGES } from './language.ts';
import { isRecord } from './schema.ts';

// Checks a game in plain JavaScript against the types of `game.ts`. A misspelt name is refused, since
// ignoring one such as `fixesDeal` would leak a deal.

/** Throws unless the value, which the game has at `part`, is of the right kind. */
type Check = (value: unknown, part: string, game: object) => void;
type Shape = Readonly<Record<string, Check>>;

const ID = /^[a-z][a-z0-9-]*$/;
/** The app has screens at these addresses. */
const TAKEN_IDS = ['saved', 'table'];
const OCCASIONS = ['givingUp', 'timeOut', 'slowPlayer', 'takeback', 'noAnswer'];

function must(should: string, holds: (value: unknown) => boolean): Check {
  return (value, part, game) => demand(holds(value), game, part, should, value);
}

const anything: Check = () => undefined;
const object = must('be an object', isRecord);
const method = must('be a function', (value) => typeof value === 'function');
const boolean = must('be true or false', (value) => typeof value === 'boolean');
const number = must('be a number', (value) => typeof value === 'number');
const string = must('be a text', (value) => typeof value === 'string');
const list = must(
  'be a list that is not empty',
  (value) => Array.isArray(value) && value.length > 0,
);

function all(check: Check, names: string): Shape {
  return Object.fromEntries(names.split(' ').map((name) => [name, check]));
}

function shaped(required: Shape, optional: Shape = {}): Check {
  const known = { ...required, ...optional };
  return (value, part, game) => {
    object(value, part || 'it', game);
    const given: Readonly<Record<string, unknown>> = Object(value);
    const stray = Object.keys(given).find((name) => !Object.hasOwn(known, name));
    if (stray) {
      const names = Object.keys(known).join(', ');
      throw new GameFault(game, `${part || 'it'} has no part “${stray}”. Its parts are ${names}.`);
    }
    for (const [name, check] of Object.entries(known)) {
      if (name in required || given[name] !== undefined)
        check(given[name], part ? `${part}.${name}` : name, game);
    }
  };
}

function each(check: Check): Check {
  return (value, part, game) => {
    object(value, part, game);
    for (const [name, item] of Object.entries(Object(value))) check(item, `${part}.${name}`, game);
  };
}

function unlessA(kind: 'string' | 'function', check: Check): Check {
  return (value, part, game) => typeof value === kind || check(value, part, game);
}

const translated = (check: Check): Shape => all(check, LANGUAGES.join(' '));
const text = unlessA('string', shaped({}, translated(string)));

const optionParts = shaped(
  {},
  {
    label: text,
    default: anything,
    choices: list,
    ...all(number, 'min max'),
    schema: anything,
    fixesDeal: boolean,
  },
);
const optionKind = must(
  'have a Standard Schema, or a default that is a text, a number, true or false',
  (value) => {
    const { schema, default: usual } = Object(value);
    return schema ? '~standard' in Object(schema) : /string|number|boolean/.test(typeof usual);
  },
);
const options = each((...option) => {
  optionKind(...option);
  optionParts(...option);
});

const seatRange = must('be { min, max }, such as { min: 2, max: 4 }', (value) => {
  const { min, max } = Object(value);
  return Number.isInteger(min) && Number.isInteger(max) && min >= 1 && max >= min;
});

const usualSeats = must('have a usual number from min to max', (value) => {
  const { min, max, usual = min } = Object(value);
  return Number.isInteger(usual) && usual >= min && usual <= max;
});

const WORDS: Shape = {
  ...all(method, 'entry brief refusal move reason when worth'),
  ...all(string, 'worthIs notation'),
  ...all(each(string), 'guards gestures setupFaults levels'),
};

const checkParts = shaped(
  {
    id: must(
      `be a word of small letters, digits and hyphens, and not ${TAKEN_IDS.join(' or ')}`,
      (id) => typeof id === 'string' && ID.test(id) && !TAKEN_IDS.includes(id),
    ),
    players(...players) {
      seatRange(...players);
      usualSeats(...players);
      shaped(all(number, 'min max'), { usual: number, options })(...players);
    },
    machine: must(
      'be what XState’s createMachine returns',
      (machine) => typeof Object(machine).transition === 'function',
    ),
    ...all(method, 'awaited candidates observe'),
  },
  {
    ...all(text, 'title tagline'),
    showsResult: boolean,
    ...all(method, 'checkSetup standing turns rematch series isPractice'),
    ...all(method, 'refusal terms movesMade hidden sample'),
    ...all(list, 'gestures levels'),
    ...all(unlessA('function', object), 'terminal files model descriptions'),
    options,
    moves: each(
      shaped(
        {},
        {
          ...all(boolean, 'public unlisted anyOrder hostOnly needsConsent rateLimited'),
          madeFor: must(`be one of ${OCCASIONS.join(', ')}`, (value) =>
            OCCASIONS.includes(String(value)),
          ),
        },
      ),
    ),
    cover: shaped({ ...all(object, 'hide reveal'), isCovered: method }),
    notation: shaped(all(method, 'parse format'), { namesSeats: boolean }),
    words: shaped({}, { ...WORDS, ...translated(shaped({}, WORDS)) }),
    advisor: unlessA('function', (value, part, game) =>
      method(Object(value).advise, `${part}.advise`, game),
    ),
    measure: shaped(
      {},
      {
        ...all(method, 'results stakeOf'),
        ...all(boolean, 'isShare seatsAreAlike'),
        ...all(object, 'marks words'),
        lengthMoves: list,
      },
    ),
    invariants: each(method),
  },
);

function checkChart(game: Game): void {
  const machine: AnyStateMachine = game.machine;
  const { events } = machine;
  demand(events.includes('start'), game, 'machine', 'take the event “start”', events);
  for (const state of [machine.root, ...descendantsOf(machine.root)]) {
    const isTimeless = state.after.length + state.invoke.length === 0;
    demand(isTimeless, game, 'machine', 'have no state with after or invoke', pathOf(state));
    // XState would skip an action that it does not know, and say nothing.
    const onTheWay = transitionsFrom(state).flatMap(({ actions }) => actions);
    for (const action of [...state.entry, ...state.exit, ...onTheWay]) {
      const name = typeof action === 'object' ? action.type : action;
      const isKnown = typeof name === 'function' || name in machine.implementations.actions;
      demand(isKnown, game, 'machine', 'have in its setup each action that it names', name);
    }
  }
}

const checked = new WeakSet<object>();

function hasParts(value: unknown): value is Game {
  checkParts(value, '', Object(value));
  return true;
}

export function assertGame(value: unknown): asserts value is Game {
  demand(isRecord(value), {}, 'it', 'be an object, as defineGame returns it', value);
  if (checked.has(Object(value)) || !hasParts(value)) return;
  checkChart(value);
  checked.add(value);
}
