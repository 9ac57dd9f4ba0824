import type { GameFiles } from './format.ts';
import type { Language, Text, Translated } from './language.ts';
import type { Measure } from './measure.ts';
import type { Model } from './model.ts';
import type { Options } from './options.ts';
import type { Advisor } from './question.ts';
import type { Result } from './result.ts';
import type { Level } from './schema.ts';
import type { GameTypes, Logged, Output, Seat, Seated, Viewer } from './types.ts';
import type { GivenWords, Terminal } from './words.ts';

// What a game is. Its optional parts have defaults, which are applied where each is used.

export function logged<Entry>(entry: Entry): Logged<Entry> {
  return { type: 'logged', entry };
}

/** What a game's chart gives to XState's `setup` as its `types`. */
export interface ChartTypes<Position, Event, Entry> {
  context?: Position;
  events?: Event;
  emitted?: Logged<Entry>;
  output?: Output;
}

/** What the host enforces for one type of move. */
export interface Policy {
  /** The others learn its fields, and not only its type. */
  readonly public?: boolean;
  /** The guards alone decide, whether or not it is among the candidates. */
  readonly unlisted?: boolean;
  /** Its lists may be typed in any order. They are saved in that of the candidate. */
  readonly anyOrder?: boolean;
  readonly hostOnly?: boolean;
  readonly needsConsent?: boolean;
  readonly rateLimited?: boolean;
  /** When the table makes this move for a seat. Such a move has no fields. */
  readonly madeFor?: 'givingUp' | 'timeOut' | 'slowPlayer' | 'takeback' | 'noAnswer';
}

export interface Notation<T extends GameTypes> {
  /** Never throws. The move has a seat only if the text names one. */
  parse(
    text: string,
    snapshot: T['snapshot'],
  ): Result<T['move'] & { readonly seat?: Seat }, T['refusal']>;
  format(move: Seated<T['move']>, snapshot: T['snapshot']): string;
  /** Its texts tell whose move they are, so that none ends in `seat N`. */
  readonly namesSeats?: boolean;
}

/** For a chart that has a state of its own for the cover. */
export interface Cover<T extends GameTypes> {
  readonly hide: T['gesture'];
  readonly reveal: T['gesture'];
  isCovered(snapshot: T['snapshot']): boolean;
}

/** A game's place among several that have one result, which the players call a match. */
export interface SeriesPart {
  /** The same for a finished game and the one that follows it. */
  readonly key: string;
  /** Counted from 1. */
  readonly number: number;
  /** The last game's standing is that of the whole series. */
  readonly isLast: boolean;
}

interface Seats {
  readonly min: number;
  readonly max: number;
  /** How many play unless somebody chooses. By default the least. */
  readonly usual?: number;
  /** The options that each player has. */
  readonly options?: Options;
}

/** A part, or a function that imports the module whose default export it is. */
export type Lazy<Part extends object> = Part | (() => Promise<{ readonly default: Part }>);

export async function loadPart<Part extends object>(part?: Lazy<Part>): Promise<Part | undefined> {
  return typeof part === 'function' ? (await part()).default : part;
}

/**
 * The functions are methods so that a `Game<Chess>` is also a plain `Game`. That is safe as long as
 * a game is handed only the snapshots and moves that it produced, which `match.ts` sees to.
 */
export interface Game<T extends GameTypes = GameTypes>
  extends Rules<T>, Wording<T>, Extras<T>, Secrets<T> {
  readonly id: T['id'];
  readonly players: Seats;
  /** Deterministic: no `after`, no `invoke`, and all chance comes from the seed. */
  readonly machine: T['machine'];
  /** The seats to decide, the mover first. Not called after the end. */
  awaited(snapshot: T['snapshot']): readonly Seat[];
  /** A seat's moves that are worth asking the chart about. The guards decide which are legal. */
  candidates(snapshot: T['snapshot'], seat: Seat): readonly T['move'][];
  /** Lists what the viewer may see. A hidden card has no identity in it. */
  observe(snapshot: T['snapshot'], viewer: Viewer): T['observation'];
}

interface Rules<T extends GameTypes> {
  /** The fields of its setup beside `players`. */
  readonly options?: Options<Omit<T['setup'], 'players'>>;
  /** What is wrong with options that are each right, if anything. */
  checkSetup?(setup: T['setup']): string | undefined;
  readonly moves?: { readonly [Type in T['move']['type']]?: Policy };
  /** The events that its board may send although they are no moves. */
  readonly gestures?: readonly T['gesture']['type'][];
  readonly cover?: Cover<T>;
  /** The scores while the game runs. */
  standing?(snapshot: T['snapshot']): Output;
  /** How many turns count after takebacks, where not every move is a turn. Each earns the clock's increment. */
  turns?(snapshot: T['snapshot']): number;
  /** The setup of the next game between the same players, given how this one ended. */
  rematch?(setup: T['setup'], seen: T['observation']): T['setup'];
  series?(setup: T['setup'], snapshot: T['snapshot']): SeriesPart | undefined;
  /** For a setup that is no fair start, such as a position of one's own. No tally counts its games. */
  isPractice?(setup: T['setup']): boolean;
}

interface Wording<T extends GameTypes> {
  readonly title?: Text;
  readonly tagline?: Text;
  readonly notation?: Notation<T>;
  /** Called only for a move that the chart has turned down, by the mover or of a candidate's type. */
  refusal?(snapshot: T['snapshot'], move: Seated<T['move']>): T['refusal'];
  readonly words?: GivenWords<T>;
  /** What an invitation says about the game: at least all that departs from the defaults. */
  terms?(setup: T['setup'], names: readonly string[], language: Language): string[];
  /** Its observation has the result, so the command line adds no standing to it. */
  readonly showsResult?: boolean;
  /** The moves made as its players count them, where that is not the length of a save's list. */
  movesMade?(snapshot: T['snapshot']): number;
}

interface Extras<T extends GameTypes> {
  /** The computer player, the hint and the review. */
  readonly advisor?: Lazy<Advisor<T>>;
  /** Its computer's levels from the weakest, where they are not the usual three. */
  readonly levels?: readonly Level[];
  readonly measure?: Measure<T>;
  readonly terminal?: Lazy<Terminal<T>>;
  /** Its own file formats, beside the save that every game has. */
  readonly files?: Lazy<GameFiles<T>>;
  readonly model?: Lazy<Model<T>>;
  /** The descriptions of the chart's states in other languages, by their paths. */
  readonly descriptions?: Lazy<Partial<Translated<Readonly<Record<string, string>>>>>;
}

interface Secrets<T extends GameTypes> {
  /** Each is true after every move. */
  readonly invariants?: { readonly [name: string]: Invariant<T>['holds'] };
  /** Texts, such as card codes, that must be nowhere in what this viewer is sent. */
  hidden?(snapshot: T['snapshot'], viewer: Viewer): readonly string[];
  /** A whole context that agrees with what a seat knows, with the rest drawn from the seed. */
  sample?(known: {
    readonly seen: T['observation'];
    readonly seat: Seat;
    readonly log: readonly T['entry'][];
    readonly seed: string;
  }): T['snapshot']['context'];
}

interface Invariant<T extends GameTypes> {
  holds(this: void, snapshot: T['snapshot']): boolean;
}

/** Whether the shared search plays it. Its `sample` then needs the whole log, however long. */
export function isSearched({ advisor, sample }: Pick<Game, 'advisor' | 'sample'>): boolean {
  return !advisor && sample !== undefined;
}
