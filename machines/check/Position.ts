import type { EventObject } from 'xstate';
import { blame } from '../core/faults.ts';
import { microstepsTo, type Match } from '../core/match.ts';
import type { Model } from '../core/model.ts';
import { candidatesOf, isCovered, isOver, toMove } from '../core/moment.ts';
import { isAllowed, seated } from '../core/moves.ts';
import { formatMove } from '../core/notation.ts';
import { policyOf } from '../core/policy.ts';
import type { LegalMove } from '../core/question.ts';
import { readMove } from '../core/readMove.ts';
import { can, type Microstep } from '../core/run.ts';
import type { Seat, Seated } from '../core/types.ts';
import { hostPermissions, type PathEvent } from './path.ts';

type Event = Seated<EventObject>;

export interface SearchModel extends Model {
  /** Leaves out gestures, and the moves that only a table makes. */
  readonly isPlain?: boolean;
}

/** A guard is written for the moves that its game lists, and may throw at any other. */
export function chartTakes({ snapshot }: Match, event: Event): boolean {
  try {
    return can(snapshot, event);
  } catch {
    return false;
  }
}

/** One position of a game that is being explored. What is asked of it is worked out once. */
export class Position {
  readonly match: Match;
  readonly model: SearchModel;
  /** The position before, and the event that led from there. Neither is there after the deal. */
  readonly before?: Position;
  readonly event?: PathEvent;
  #steps?: readonly Microstep[];
  readonly #candidatesBySeat: Event[][] = [];
  #candidates?: Event[];
  #legal?: LegalMove[];

  constructor(match: Match, model: SearchModel, before?: Position, event?: PathEvent) {
    this.match = match;
    this.model = model;
    this.before = before;
    this.event = event;
  }

  get seats(): Seat[] {
    return [...this.match.setup.players.keys()];
  }

  /** Neither over nor covered. */
  get isOpen(): boolean {
    return !isOver(this.match) && !isCovered(this.match);
  }

  /** The way here from the position before. */
  get steps(): readonly Microstep[] {
    return (this.#steps ??= microstepsTo(this.match));
  }

  candidatesOf(seat: Seat): readonly Event[] {
    if (!this.isOpen) return [];
    this.#candidatesBySeat[seat] ??= candidatesOf(this.match, seat).map((move) =>
      seated(move, seat),
    );
    return this.#candidatesBySeat[seat];
  }

  /** Every seat's. */
  get candidates(): readonly Event[] {
    return (this.#candidates ??= this.seats.flatMap((seat) => this.candidatesOf(seat)));
  }

  /** The candidates that the chart takes, even two that are written alike. */
  get legal(): readonly LegalMove[] {
    return (this.#legal ??= this.candidates
      .filter((move) => isAllowed(this.match, move))
      .map((move) => this.written(move)));
  }

  /** What the game does not list: gestures, the moves that a table makes, and its model's tries. */
  get tries(): Event[] {
    const { game, snapshot } = this.match;
    if (isOver(this.match)) return [];
    const madeByTable = Object.keys(game.moves ?? {}).filter(
      (type) => policyOf(game, type).madeFor,
    );
    const bare = [...madeByTable, ...(game.gestures ?? [])].map((type) => ({ type }));
    return this.seats.flatMap((seat) => {
      const own = blame(game, 'model.tries', () => this.model.tries?.(snapshot, seat)) ?? [];
      const plain = own.filter((event) => !this.isGesture(event));
      return (this.model.isPlain ? plain : [...bare, ...own]).map((event) => seated(event, seat));
    });
  }

  /** The tries that the table takes. */
  get unlisted(): PathEvent[] {
    const { match } = this;
    return this.tries
      .filter((event) => chartTakes(match, event))
      .flatMap((event): PathEvent[] => {
        if (this.isGesture(event)) return event.seat === toMove(match) ? [event] : [];
        const move = this.written(event);
        return readMove(match, hostPermissions(match, move.seat), move.text).ok ? [move] : [];
      });
  }

  isGesture({ type }: EventObject): boolean {
    return this.match.game.gestures?.includes(type) ?? false;
  }

  written(move: Event): LegalMove {
    return Object.assign({}, move, { text: formatMove(this.match, move, move.seat) });
  }

  /** This position and all before it, the deal first. */
  get line(): Position[] {
    const line: Position[] = [this];
    for (let each = this.before; each; each = each.before) line.push(each);
    return line.toReversed();
  }
}
