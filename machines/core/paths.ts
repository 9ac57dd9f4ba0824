import { descendantsOf, nameOf, pathOf } from './chart.ts';
import type { Game, GameTypes, Seated } from './game.ts';
import { microstepsTo, gesture, play, type Match } from './match.ts';
import { toMove } from './moment.ts';
import { legalMoves, wholeTable } from './moves.ts';
import type { Model } from './model.ts';
import { pick } from './random.ts';
import { present } from './result.ts';
import { resume } from './resume.ts';
import { FORMAT } from './save.ts';
import type { Player } from './schema.ts';

// Paths through a game's chart. The test suite walks them, and the app shows them.

/** A move has its text, and a gesture has none. */
export type PathEvent<T extends GameTypes = GameTypes> = Seated<T['move'] | T['gesture']> & {
  readonly text?: string;
};

/** A place from which the chart is explored. */
export interface Scenario<T extends GameTypes = GameTypes> {
  readonly name: { readonly en: string; readonly de: string };
  /** The game with a prepared deal. */
  readonly game?: Game<T>;
  /** As in a save. By default it has the game's usual number of players, or as near to two as it allows. */
  readonly setup?: object;
  readonly seed?: string;
  /** Made before the search begins. */
  readonly moves?: readonly string[];
  /** Keeps the search small. */
  allows?(event: PathEvent<T>, snapshot: T['snapshot']): boolean;
}

export type { Model };

export interface Path {
  readonly game: Game;
  readonly start: Scenario;
  readonly events: readonly PathEvent[];
}

const NAMES = ['Alice', 'Bob', 'Carol', 'Dave', 'Erin'];
const PAIR = 2;

function playersFor({ players: { min, max, usual } }: Game): Player[] {
  const length = usual ?? Math.min(Math.max(min, PAIR), max);
  return Array.from({ length }, (_, seat) => ({ name: NAMES[seat] ?? '?' }));
}

/** The matches from the deal to the end of the start's own moves. */
export function openingOf({ game, start }: Omit<Path, 'events'>): Match[] {
  const { setup, seed = 'model', moves = [] } = start;
  const matches: Match[] = [];
  const complete = { players: playersFor(game), ...setup };
  const save = { format: FORMAT, game: game.id, seed, setup: complete, moves } as const;
  const resumed = resume(game, save, (match) => matches.push(match));
  return present(resumed.ok ? matches : null, 'a start that opens');
}

interface Vertex<State, Event> {
  readonly state: State;
  readonly transitions: Readonly<Record<string, { readonly event: Event; readonly state: State }>>;
}

/**
 * One list of events for each distinct edge of an adjacency map, less those that are the beginning
 * of another. The map keeps the first position of each key, so a path is exact only along those.
 */
export function edgePaths<State, Event>(
  vertices: readonly Vertex<State, Event>[],
  kindOf: (event: Event, target: State) => unknown,
): Event[][] {
  const eventsTo = new Map<State, Event[]>();
  const edges = new Map<string, Event[]>();
  for (const [key, { state, transitions }] of vertices.entries()) {
    for (const { event, state: target } of Object.values(transitions)) {
      const events = [...(eventsTo.get(state) ?? []), event];
      const edge = JSON.stringify([key, kindOf(event, target)]);
      eventsTo.set(target, events);
      if (!edges.has(edge)) edges.set(edge, events);
    }
  }
  const all = edges.size > 0 ? [...edges.values()] : [[]];
  const prefixes = new Set(all.map((events) => JSON.stringify(events.slice(0, -1))));
  return all.filter((events) => events.length === 0 || !prefixes.has(JSON.stringify(events)));
}

function after(match: Match, event: PathEvent): Match {
  if (event.text === undefined) return present(gesture(match, event), 'a gesture that is taken');
  const played = play(match, { ...wholeTable(match), seats: [event.seat] }, event.text);
  return present(played.ok ? played.value : null, 'a legal move');
}

/** The match after the deal and after each event. */
export function walk(path: Path): Match[] {
  const line = openingOf(path);
  for (const event of path.events) line.push(after(present(line.at(-1), 'a match'), event));
  return line;
}

/** The transitions that a line of play takes, and the states at their ends, by name. */
export function reachedBy(line: readonly Match[]): string[] {
  return line.flatMap((match) => {
    const { from } = match.cause;
    const steps = microstepsTo(match);
    const snapshots = [from, ...steps.map(({ snapshot }) => snapshot)];
    const taken = steps.flatMap(({ transitions }) => transitions);
    const states = descendantsOf(from.machine.root).map(pathOf);
    const active = states.filter((path) => snapshots.some((snapshot) => snapshot.matches(path)));
    return [
      ...active,
      ...taken.flatMap((each) => [
        nameOf(each),
        ...[each.source, ...(each.target ?? [])].map(pathOf),
      ]),
    ];
  });
}

const GAMES_FOR_EACH_COUNT = 10;
const MOST_MOVES = 300;

function playAtRandom(game: Game, start: Scenario): { events: PathEvent[]; line: Match[] } {
  const line = openingOf({ game, start });
  const events: PathEvent[] = [];
  while (events.length < MOST_MOVES) {
    const match = present(line.at(-1), 'a match');
    const seat = toMove(match);
    const legal = seat === null ? [] : legalMoves(match, { seats: [seat] });
    if (legal.length === 0) break;
    const move = pick(legal, `${start.seed} ${match.version}`);
    line.push(after(match, move));
    events.push(move);
  }
  return { events, line };
}

/** For a game with no model: for each number of players, random games that reach something new. */
function* randomPaths(game: Game): Generator<Path> {
  for (let count = game.players.min; count <= game.players.max; count++) {
    const reached = new Set<string>();
    const name = { en: `a table of ${count}`, de: `ein Tisch mit ${count}` };
    const setup = { players: Array.from({ length: count }, () => ({ name: '?' })) };
    for (let number = 0; number < GAMES_FOR_EACH_COUNT; number++) {
      const start = { name, setup, seed: `random ${count} ${number}` };
      const { events, line } = playAtRandom(game, start);
      const before = reached.size;
      for (const part of reachedBy(line)) reached.add(part);
      if (reached.size > before) yield { game, start, events };
    }
  }
}

export function pathsOf(game: Game, _model: Model | undefined): Generator<Path> {
  return randomPaths(game);
}
