import {
  createActor,
  isMachineSnapshot,
  type ActorRef,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type AnyTransitionDefinition,
  type EventObject,
  type InspectionEvent,
} from 'xstate';
import {
  hasTag,
  toMove,
  type Game,
  type GameTypes,
  type Logged,
  type Seat,
  type Start,
} from './game.ts';
import { MAX_MOVES } from './limits.ts';
import { fail, ok, present, type Result } from './result.ts';
import { FORMAT, type Save } from './save.ts';

/** One microstep of a chart. A move causes several: combine, check, draw, hand over. */
export interface Step {
  readonly event: EventObject;
  readonly transitions: readonly AnyTransitionDefinition[];
  readonly snapshot: AnyMachineSnapshot;
  /** How many entries the log has after this step. */
  readonly logLength: number;
}

export type MoveProblem<Refusal = EventObject> =
  | { readonly type: 'gameOver' }
  | { readonly type: 'cardsCovered' }
  | { readonly type: 'tooManyMoves' }
  | { readonly type: 'refused'; readonly refusal: Refusal };

/** A run of moves by one seat, and where its entries begin in the log. */
interface Turn {
  readonly seat: Seat | null;
  readonly logStart: number;
}

const BEFORE_FIRST_TURN: Turn = { seat: null, logStart: 0 };

/** One game being played: the chart's running actor, and the record of its moves and log. */
export class Match<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  /** Each seat's time left in milliseconds. Whoever runs the clock writes it here to be saved. */
  clocks: readonly number[] | undefined;
  readonly #actor: ActorRef<T['snapshot'], EventObject, Logged<T['entry']>>;
  readonly #moves: string[] = [];
  readonly #log: T['entry'][] = [];
  #opening: { readonly seed: string; readonly setup: T['setup'] } | undefined;
  #steps: Step[] = [];
  #entriesAnnounced = 0;
  #latestTurn = BEFORE_FIRST_TURN;
  #turnBefore = BEFORE_FIRST_TURN;

  /** Begins in the chart's `setup` state. */
  constructor(game: Game<T>) {
    this.game = game;
    this.#actor = createActor<AnyStateMachine>(game.machine, {
      inspect: (event) => this.#record(event),
    });
    this.#actor.on('*', ({ entry }) => this.#log.push(entry));
    this.#actor.start();
  }

  get snapshot(): T['snapshot'] {
    return this.#actor.getSnapshot();
  }

  get moves(): readonly string[] {
    return this.#moves;
  }

  get log(): readonly T['entry'][] {
    return this.#log;
  }

  get setup(): T['setup'] {
    return present(this.#opening, 'a started match').setup;
  }

  get seed(): string {
    return present(this.#opening, 'a started match').seed;
  }

  get toMove(): Seat | null {
    return toMove(this.game, this.snapshot);
  }

  /** What has happened since the seat to move last gave up the turn. */
  get recap(): readonly T['entry'][] {
    const turn = this.#latestTurn.seat === this.toMove ? this.#turnBefore : this.#latestTurn;
    return this.#log.slice(turn.logStart);
  }

  /** The steps of the latest event, or the position as one step if there was none yet. */
  get latestSteps(): readonly Step[] {
    if (this.#steps.length > 0) return this.#steps;
    const event = { type: 'xstate.init' };
    return [{ event, transitions: [], snapshot: this.snapshot, logLength: 0 }];
  }

  start(seed: string, setup: T['setup']): readonly Step[] {
    this.#opening = { seed, setup };
    const start: Start<T['setup']> = { type: 'start', seed, setup };
    return this.#send(start);
  }

  /** Has no steps if the chart has no use for the gesture now. */
  gesture(gesture: T['gesture']): readonly Step[] {
    return this.snapshot.can(gesture) ? this.#send(gesture) : [];
  }

  reveal(): readonly Step[] {
    return hasTag(this.snapshot, 'covered') ? this.#send({ type: 'reveal' }) : [];
  }

  /** Reads a move and asks the chart about it, without making it. */
  check(text: string): Result<T['move'], MoveProblem<T['refusal']>> {
    const { game, snapshot } = this;
    if (hasTag(snapshot, 'over')) return fail({ type: 'gameOver' });
    if (hasTag(snapshot, 'covered')) return fail({ type: 'cardsCovered' });
    if (this.#moves.length >= MAX_MOVES) return fail({ type: 'tooManyMoves' });
    const move = game.parseMove(text, snapshot);
    if (!move.ok) return fail({ type: 'refused', refusal: move.problem });
    if (snapshot.can(move.value)) return move;
    return fail({ type: 'refused', refusal: game.explainRefusal(snapshot, move.value) });
  }

  /** Makes a move given in the game's notation. A refused one changes nothing. */
  play(text: string): Result<readonly Step[], MoveProblem<T['refusal']>> {
    const move = this.check(text);
    if (!move.ok) return move;
    this.#moves.push(this.game.formatMove(move.value));
    this.#noteTurn();
    return ok(this.#send(move.value));
  }

  toSave(): Save<T['setup']> {
    const { seed, setup, clocks } = this;
    return { format: FORMAT, game: this.game.id, seed, setup, moves: [...this.#moves], clocks };
  }

  #noteTurn(): void {
    const seat = this.toMove;
    if (seat === this.#latestTurn.seat) return;
    this.#turnBefore = this.#latestTurn;
    this.#latestTurn = { seat, logStart: this.#log.length };
  }

  #send(event: EventObject): readonly Step[] {
    this.#steps = [];
    this.#actor.send(event);
    return this.#steps;
  }

  #record(inspected: InspectionEvent): void {
    // Emitted events arrive only after the last microstep, too late to tell which one caused them.
    if (inspected.type === '@xstate.action' && inspected.action.type === 'xstate.emit') {
      this.#entriesAnnounced++;
    }
    if (inspected.type === '@xstate.microstep' && isMachineSnapshot(inspected.snapshot)) {
      const { event, snapshot, _transitions: transitions } = inspected;
      const logLength = this.#entriesAnnounced;
      if (transitions.length > 0) this.#steps.push({ event, transitions, snapshot, logLength });
    }
  }
}
