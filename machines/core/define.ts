import type {
  AnyStateMachine,
  EmittedFrom,
  EventFromLogic,
  EventObject,
  SnapshotFrom,
} from 'xstate';
import { descendantsOf, pathOf } from './chart.ts';
import { demand, GameFault } from './faults.ts';
import type { Game, Setup } from './game.ts';
import { listOptions } from './options.ts';

type Unseated<Event> = { [Field in keyof Event as Exclude<Field, 'seat'>]: Event[Field] };

/** The events of these types, and all the others. A chart with no types has one kind of event. */
type Only<Event, Type> = Event extends { type: Type } ? Unseated<Event> & EventObject : never;
type Except<Event, Type> = Event extends { type: Type } ? never : Unseated<Event> & EventObject;

type SetupIn<Event> = Event extends { type: 'start'; setup: infer Given } ? Given : never;
type EntryIn<Emitted> = Emitted extends { type: 'logged'; entry: infer Entry } ? Entry : never;
type Or<Found, Fallback> = [Found] extends [never] ? Fallback : Found;
type Loose = EventObject & Readonly<Record<string, unknown>>;

interface Inferred<
  Id extends string,
  Machine extends AnyStateMachine,
  Seen extends object,
  Gesture extends string,
  Refusal extends EventObject,
  Reason extends EventObject,
> {
  id: Id;
  machine: Machine;
  snapshot: SnapshotFrom<Machine>;
  setup: Or<SetupIn<EventFromLogic<Machine>>, Readonly<Record<string, unknown>>> & Setup;
  move: Except<EventFromLogic<Machine>, 'start' | Gesture>;
  gesture: Only<EventFromLogic<Machine>, Gesture>;
  observation: Seen;
  entry: Or<EntryIn<EmittedFrom<Machine>>, Loose> & EventObject;
  refusal: Refusal;
  reason: Reason;
}

/** The types of a game: `TypesOf<typeof game>['observation']`. */
export type TypesOf<Given> = Given extends Game<infer Types> ? Types : never;

/** Infers a game's types from its chart and its functions, and throws at a part that is wrong. */
export function defineGame<
  const Id extends string,
  Machine extends AnyStateMachine,
  Seen extends object,
  const Gesture extends string = never,
  Refusal extends EventObject = never,
  Reason extends EventObject = never,
>(
  game: Game<Inferred<Id, Machine, Seen, Gesture, Refusal, Reason>> & {
    readonly gestures?: readonly Gesture[];
  },
): Game<Inferred<Id, Machine, Seen, Gesture, Refusal, Reason>> {
  assertGame(game);
  return game;
}

const ID = /^[a-z][a-z0-9-]*$/;
/** The app has screens at these addresses. */
const TAKEN_IDS = ['saved', 'table'];

const REQUIRED = 'awaited candidates observe'.split(' ');
const FUNCTIONS =
  'checkSetup standing turns rematch series isPractice refusal terms movesMade hidden sample'.split(
    ' ',
  );
const OBJECTS = 'options moves gestures cover notation words levels measure invariants'.split(' ');
const OTHERS = 'id players machine title tagline advisor terminal files model descriptions'.split(
  ' ',
);
const POLICIES = 'public unlisted hostOnly needsConsent rateLimited madeFor'.split(' ');

type Parts = Readonly<Record<string, unknown>>;

function checkKinds(game: Parts): void {
  const given = (part: string): boolean => game[part] !== undefined;
  for (const part of [...REQUIRED, ...FUNCTIONS.filter(given)])
    demand(typeof game[part] === 'function', game, part, 'be a function', game[part]);
  for (const part of OBJECTS.filter(given))
    demand(typeof game[part] === 'object', game, part, 'be an object', game[part]);
  const known = [...REQUIRED, ...FUNCTIONS, ...OBJECTS, ...OTHERS];
  const stray = Object.keys(game).find((part) => !known.includes(part));
  if (stray) throw new GameFault(game, `it has no part “${stray}”. Parts are ${known.join(', ')}.`);
}

function checkChart(game: Game): void {
  const { machine, moves = {} } = game;
  const takesStart = machine.events.includes('start');
  demand(takesStart, game, 'machine', 'take the event “start”', machine.events);
  for (const state of [machine.root, ...descendantsOf(machine.root)]) {
    const isTimeless = state.after.length + state.invoke.length === 0;
    demand(isTimeless, game, 'machine', 'have no state with after or invoke', pathOf(state));
  }
  for (const [type, policy] of Object.entries(moves)) {
    demand(machine.events.includes(type), game, 'moves', 'name events of its machine', type);
    const isPolicy = Object.keys(Object(policy)).every((key) => POLICIES.includes(key));
    demand(isPolicy, game, `moves.${type}`, `have only ${POLICIES.join(', ')}`, policy);
  }
}

function hasParts(game: Parts): game is Parts & Game {
  const { id, players, machine } = game;
  const isId = typeof id === 'string' && ID.test(id) && !TAKEN_IDS.includes(id);
  const idRule = `be a word of small letters, digits and hyphens, and not ${TAKEN_IDS.join(' or ')}`;
  demand(isId, game, 'id', idRule, id);
  const { min, max } = Object(players);
  const isRange = Number.isInteger(min) && Number.isInteger(max) && min >= 1 && max >= min;
  demand(isRange, game, 'players', 'be { min, max }, such as { min: 2, max: 4 }', players);
  const isMachine = typeof Object(machine).transition === 'function';
  demand(isMachine, game, 'machine', 'be what XState’s createMachine returns', machine);
  checkKinds(game);
  return true;
}

export function assertGame(value: unknown): asserts value is Game {
  const isObject = typeof value === 'object' && value !== null;
  demand(isObject, {}, 'it', 'be an object, as defineGame returns it', value);
  const game: Parts = Object(value);
  if (!hasParts(game)) return;
  checkChart(game);
  for (const [name, option] of listOptions(game.options)) {
    const isSimple = ['string', 'number', 'boolean'].includes(typeof option.default);
    const should = 'have a schema, or a default that is a text, a number, true or false';
    demand(
      isSimple || '~standard' in Object(option.schema),
      game,
      `options.${name}`,
      should,
      option,
    );
  }
}
