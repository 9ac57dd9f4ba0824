import type {
  AnyStateMachine,
  EmittedFrom,
  EventFromLogic,
  EventObject,
  SnapshotFrom,
} from 'xstate';
import { assertGame } from './assertGame.ts';
import { demand } from './faults.ts';
import type { Game, Notation } from './game.ts';
import type { Translated } from './language.ts';
import type { Result } from './result.ts';
import type { GameTypes, Seat, Seated, Setup, Viewer } from './types.ts';
import type { GameWords } from './words.ts';

type Unseated<Event> = { [Field in keyof Event as Exclude<Field, 'seat'>]: Event[Field] };

/** The events of these types, and all the others. A chart with no types has one kind of event. */
type Only<Event, Type> = Event extends { type: Type } ? Unseated<Event> & EventObject : never;
type Except<Event, Type> = Event extends { type: Type } ? never : Unseated<Event> & EventObject;

type SetupIn<Event> = Event extends { type: 'start'; setup: infer Given } ? Given : never;
type EntryIn<Emitted> = Emitted extends { type: 'logged'; entry: infer Entry } ? Entry : never;
type Or<Found, Fallback> = [Found] extends [never] ? Fallback : Found;
type Loose = EventObject & Readonly<Record<string, unknown>>;

interface Inferred<
  Machine extends AnyStateMachine,
  Gesture extends string,
  Id extends string = string,
  Seen extends object = object,
  Refusal extends EventObject = EventObject,
  Reason extends EventObject = EventObject,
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

// To type a function's parameter, TypeScript settles every type that the function is declared with.
// So a part is declared with the chart's types alone where it can be, and the observation's stay open.

type LaterPart =
  | 'id'
  | 'rematch'
  | 'sample'
  | 'advisor'
  | 'measure'
  | 'terminal'
  | 'files'
  | 'model';
type ChartWord = 'entry' | 'brief' | 'move';

type Words<Chart extends GameTypes, All extends GameTypes> = Partial<
  Pick<GameWords<Chart>, ChartWord> & Omit<GameWords<All>, ChartWord>
>;

/** A function with no parameter is typed before the chart is. This keeps `'pass'` from widening there. */
type Literals = Readonly<Record<string, '' | 0 | true | object>>;

type Definition<Chart extends GameTypes, All extends GameTypes> = Omit<
  Game<Chart>,
  LaterPart | 'machine' | 'gestures' | 'observe' | 'refusal' | 'notation' | 'words'
> &
  Pick<Game<All>, LaterPart> & {
    candidates(snapshot: Chart['snapshot'], seat: Seat): readonly (Literals | EventObject)[];
    readonly words?: Words<Chart, All> & Partial<Translated<Words<Chart, All>>>;
  };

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
  game: Definition<
    Inferred<Machine, Gesture>,
    Inferred<Machine, Gesture, Id, Seen, Refusal, Reason>
  > & {
    readonly machine: Machine;
    readonly gestures?: readonly Gesture[];
    observe(snapshot: SnapshotFrom<Machine>, viewer: Viewer): Seen;
    refusal?(
      snapshot: SnapshotFrom<Machine>,
      move: Seated<Inferred<Machine, Gesture>['move']>,
    ): Refusal;
    readonly notation?: Omit<Notation<Inferred<Machine, Gesture>>, 'parse'> & {
      parse(
        text: string,
        snapshot: SnapshotFrom<Machine>,
      ): Result<Inferred<Machine, Gesture>['move'] & { readonly seat?: Seat }, Refusal>;
    };
  },
): Game<Inferred<Machine, Gesture, Id, Seen, Refusal, Reason>>;
export function defineGame(game: unknown): Game {
  assertGame(game);
  for (const type of Object.keys(game.moves ?? {}))
    demand(game.machine.events.includes(type), game, 'moves', 'name events of its machine', type);
  return game;
}
