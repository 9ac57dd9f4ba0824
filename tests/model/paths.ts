import { getAdjacencyMap } from 'xstate/graph';
import { nameOf } from '../../machines/core/chart.ts';
import { legalMoves } from '../../machines/core/game.ts';
import { Match } from '../../machines/core/match.ts';
import { readFields } from '../../machines/core/schema.ts';
import { PAIR } from '../support/games.ts';

// A model has `starts`, from which the chart is explored, and a `key` that says which positions
// count as alike. The key holds what the guards read, capped, so that the search ends.

/** The events that lead to a start: the deal, then its `moves`. */
function leadIn(game, { setup = {}, seed = 'model', moves = [] }) {
  const start = {
    type: 'start',
    seed,
    setup: readFields(game.setupSchema, { players: PAIR, ...setup }).value,
  };
  const match = new Match(game);
  match.start(seed, start.setup);
  const events = moves.map((text) => {
    const move = match.check(text);
    if (!move.ok) throw new Error(`A start's move ${text} is refused`);
    match.play(text);
    return move.value;
  });
  return { events: [start, ...events], snapshot: match.snapshot };
}

const GESTURES = ['reveal', 'cover', 'beginPromotion', 'cancelPromotion'];

function eventsIn(model, game, snapshot) {
  const gestures = model.gestures(snapshot).filter((gesture) => snapshot.can(gesture));
  const seats = snapshot.hasTag('over')
    ? []
    : [0, 1, 2, 3, 4, 5, 6].slice(0, game.standing(snapshot).scores.length);
  return [...legalMoves(game, snapshot, seats), ...gestures];
}

function pathsFrom(model, start) {
  const game = start.game ?? model.game;
  const lead = leadIn(game, start);
  const serializeState = (snapshot) => JSON.stringify([snapshot.value, model.key(snapshot)]);
  const adjacency = getAdjacencyMap(game.machine, {
    fromState: lead.snapshot,
    events: (snapshot) =>
      eventsIn(model, game, snapshot).filter((event) => start.allows?.(event, snapshot) ?? true),
    serializeState,
  });

  // The map keeps the first position of each key, so a path is exact only along those.
  const eventsTo = new Map([[lead.snapshot, []]]);
  const edges = new Map();
  for (const [key, { state, transitions }] of Object.entries(adjacency)) {
    for (const { event, state: target } of Object.values(transitions)) {
      const events = [...eventsTo.get(state), event];
      const edge = [key, event.type, event.side, serializeState(target)].join();
      eventsTo.set(target, events);
      if (!edges.has(edge)) edges.set(edge, events);
    }
  }
  const all = edges.size > 0 ? [...edges.values()] : [[]];
  const prefixes = new Set(all.map((events) => JSON.stringify(events.slice(0, -1))));
  return all
    .filter((events) => events.length === 0 || !prefixes.has(JSON.stringify(events)))
    .map((events) => ({ game, name: start.name, lead: lead.events, events }));
}

/** One path for each distinct edge, less those that are the beginning of another. */
export function generatePaths(model) {
  return model.starts.flatMap((start) => pathsFrom(model, start));
}

/** Sends an event as the table would, and returns its steps. */
export function apply(match, event) {
  if (event.type === 'start') return match.start(event.seed, event.setup);
  if (GESTURES.includes(event.type)) return match.gesture(event);
  return match.play(match.game.formatMove(event)).value ?? [];
}

function transitionsOn({ game, lead, events }) {
  const match = new Match(game);
  const steps = [...lead, ...events].flatMap((event) => apply(match, event));
  return new Set(steps.flatMap(({ transitions }) => transitions.map(nameOf)));
}

/** Few paths that together take every transition that any path takes. */
export function coveringSet(paths) {
  const taken = new Map(paths.map((path) => [path, transitionsOn(path)]));
  const open = new Set([...taken.values()].flatMap((names) => [...names]));
  const gain = (path) => [...taken.get(path)].filter((name) => open.has(name)).length;
  const chosen = [];
  while (open.size > 0) {
    const path = paths.reduce((most, other) => (gain(other) > gain(most) ? other : most));
    for (const name of taken.get(path)) open.delete(name);
    chosen.push(path);
  }
  return chosen;
}

export function describePath({ name, events }) {
  return `${name}: ${events.map((event) => Object.values(event).join(' ')).join(', ')}`;
}
