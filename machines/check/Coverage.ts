import type {
  AnyMachineSnapshot,
  AnyStateMachine,
  AnyTransitionDefinition,
  EventObject,
} from 'xstate';
import { evaluateGuard } from 'xstate/guards';
import { nameOf, pathOf, transitionsOf } from '../core/chart.ts';
import { blame } from '../core/faults.ts';
import { nameOfGuard, type Guard } from '../core/guards.ts';
import type { Model } from '../core/model.ts';
import { seated } from '../core/moves.ts';
import { required } from '../core/result.ts';
import { activeIn, askGuards, leavesOf, transitionsFor } from './answers.ts';
import type { PathEvent } from './path.ts';
import type { Position } from './Position.ts';
import { readingOf } from './reading.ts';

export interface Share {
  readonly reached: number;
  readonly total: number;
  /** By name. */
  readonly missed: readonly string[];
}

export interface Shares {
  readonly transitions: Share;
  /** Each guard's yes and its no, at each transition that it guards. */
  readonly guards: Share;
  /** Those that the game's model names. */
  readonly boundaries: Share;
}

export interface Goal {
  readonly name: string;
  isReached: boolean;
}

interface GuardGoals {
  readonly yes: Goal;
  readonly no: Goal;
}

/** What one position showed. */
export interface Sightings {
  /** The transitions and boundaries on the way to it, and the answers that no guard gave before. */
  readonly reached: Goal[];
  /** For an answer or a boundary that is still missing, what its function read here. */
  readonly approached: Map<Goal, string>;
}

const newGoal = (name: string): Goal => ({ name, isReached: false });

function reach(goal: Goal, seen: Sightings): void {
  goal.isReached = true;
  seen.reached.push(goal);
}

function goalsFor(transition: AnyTransitionDefinition): Map<Guard, GuardGoals> {
  const target = transition.target?.map((state) => ` → ${state.key}`).join('') ?? '';
  const where = `${pathOf(transition.source) || 'the root'}, ${transition.eventType || 'always'}${target}`;
  const said = (guard: Guard, answer: string): Goal =>
    newGoal(`${nameOfGuard(guard) || 'guard'} says ${answer} (${where})`);
  const guards = transition.guard ? leavesOf(transition.guard) : [];
  return new Map(
    guards.map((guard) => [guard, { yes: said(guard, 'yes'), no: said(guard, 'no') }]),
  );
}

function shareOf(goals: readonly Goal[]): Share {
  const missed = goals.filter(({ isReached }) => !isReached).map(({ name }) => name);
  return { reached: goals.length - missed.length, total: goals.length, missed };
}

/** What the games so far have reached of a chart. */
export class Coverage {
  readonly #transitions: Map<AnyTransitionDefinition, Goal>;
  readonly #guards: Map<AnyTransitionDefinition, Map<Guard, GuardGoals>>;
  readonly #boundaries: Map<string, Goal>;
  /** The transitions with a guard that has yet to give one of its answers. */
  readonly #open: Set<AnyTransitionDefinition>;

  /** `machine` is the one that the snapshots have. */
  constructor(machine: AnyStateMachine, { boundaries = {} }: Model) {
    const transitions = transitionsOf(machine);
    this.#transitions = new Map(
      transitions.map((each) => [each, newGoal(nameOf(each).replace(/ → $/, ''))]),
    );
    this.#guards = new Map(transitions.map((each) => [each, goalsFor(each)]));
    this.#boundaries = new Map(Object.keys(boundaries).map((name) => [name, newGoal(name)]));
    this.#open = new Set(transitions.filter(({ guard }) => guard));
  }

  get shares(): Shares {
    const answers = [...this.#guards.values()].flatMap((goals) => [...goals.values()]);
    return {
      transitions: shareOf([...this.#transitions.values()]),
      guards: shareOf(answers.flatMap(({ yes, no }) => [yes, no])),
      boundaries: shareOf([...this.#boundaries.values()]),
    };
  }

  note(position: Position): Sightings {
    const { steps, match } = position;
    const { from, event } = match.cause;
    const seen: Sightings = { reached: [], approached: new Map() };
    const taken = steps.flatMap(({ transitions }) => transitions);
    for (const goal of taken.flatMap((each) => this.#transitions.get(each) ?? []))
      reach(goal, seen);
    this.#noteBoundaries(position, seen);
    for (const [index, { snapshot, transitions }] of steps.entries()) {
      // After the first step it may be an event of the chart's own, such as that a state is done.
      const type = index === 0 ? event.type : transitions[0]?.eventType;
      const cause = index === 0 ? event : { type: String(type) };
      if (type) this.#noteAnswers(steps[index - 1]?.snapshot ?? from, [cause], type, seen);
      this.#noteAnswers(snapshot, [event], undefined, seen);
    }
    this.#noteAnswersToMoves(position, seen);
    return seen;
  }

  /** The legal moves that take a transition which no game has taken. */
  untried(position: Position): PathEvent[] {
    const isNew = (each: AnyTransitionDefinition): boolean =>
      this.#transitions.get(each)?.isReached === false;
    if (![...this.#transitions.keys()].some(isNew)) return [];
    const {
      legal,
      match: { snapshot },
    } = position;
    return [...new Set(legal.map(({ type }) => type))].flatMap((type) => {
      const transitions = transitionsFor(snapshot, type);
      if (!transitions.some(isNew)) return [];
      const moves = legal.filter((move) => move.type === type);
      return moves.filter((move) => askGuards(transitions, snapshot, move).taken.some(isNew));
    });
  }

  #noteBoundaries({ match, model, event }: Position, seen: Sightings): void {
    if (!event) return;
    const { game, snapshot, cause } = match;
    for (const [name, isAt] of Object.entries(model.boundaries ?? {})) {
      const goal = required(this.#boundaries.get(name), 'a boundary');
      const isMet = (to: AnyMachineSnapshot): boolean =>
        blame(game, 'a boundary of its model', () => isAt({ from: cause.from, event, to }));
      if (isMet(snapshot)) reach(goal, seen);
      if (goal.isReached) continue;
      seen.approached.set(
        goal,
        readingOf(snapshot.context, (context) => isMet({ ...snapshot, context })),
      );
    }
  }

  /** Each type of event is also tried from every seat. */
  #noteAnswersToMoves(position: Position, seen: Sightings): void {
    const { seats, match } = position;
    const { game, snapshot } = match;
    const open = [...this.#open].filter(({ source }) => activeIn(snapshot).includes(source));
    for (const type of new Set(open.map(({ eventType }) => eventType))) {
      const moves = position.candidates.filter((move) => move.type === type);
      if (moves.length === 0 && !game.gestures?.includes(type) && !game.moves?.[type]) continue;
      const byOthers = seats.map((seat) => seated(moves[0] ?? { type }, seat));
      this.#noteAnswers(snapshot, [...moves, ...byOthers], type, seen);
    }
  }

  #noteAnswers(
    snapshot: AnyMachineSnapshot,
    events: readonly EventObject[],
    type: string | undefined,
    seen: Sightings,
  ): void {
    const transitions = transitionsFor(snapshot, type);
    if (snapshot.status !== 'active' || !transitions.some((each) => this.#open.has(each))) return;
    for (const event of events) {
      for (const { transition, guard, isYes } of askGuards(transitions, snapshot, event).answers) {
        const goals = required(this.#guards.get(transition), 'a transition’s guards');
        const { yes, no } = required(goals.get(guard), 'a guard');
        const [given, other] = isYes ? [yes, no] : [no, yes];
        if (!given.isReached) reach(given, seen);
        const ask = (context: object): boolean => evaluateGuard(guard, context, event, snapshot);
        if (!other.isReached && !seen.approached.has(other))
          seen.approached.set(other, readingOf(snapshot.context, ask));
        if ([...goals.values()].every((each) => each.yes.isReached && each.no.isReached))
          this.#open.delete(transition);
      }
    }
  }
}
