import type { Game } from '../core/game.ts';
import { beforeStart } from '../core/match.ts';
import type { Model } from '../core/model.ts';
import { isOver, toMove } from '../core/moment.ts';
import { Coverage, type Goal } from './Coverage.ts';
import { diceFor, type Dice } from './dice.ts';
import type { Path, PathEvent } from './path.ts';
import { playOut, type Plan } from './plan.ts';
import type { Position } from './Position.ts';
import { peopleOf, variedSetup } from './setups.ts';
import { atRandom, inPhases, opening, type Style } from './styles.ts';

// Plays games through a chart, steered toward what it has not seen. Half are plain random games.
// The others are one-sided, and half of those follow a lead: they set out from where a guard that
// has yet to give one of its answers read the rarest values, such as a shoe that was nearly empty.

const ROTATION = ['random', 'oneSided', 'random', 'lead'] as const;
/** Of the random games, so many have other options than the defaults. */
const VARIED_SHARE = 0.25;
const STEPS_BACK = [0, 0, 0, 1, 2, 4, 8];
/** Of the games that follow a lead, so many go after something that is missing. */
const PURSUIT_SHARE = 0.8;
/** A game goes on past so many events, but has nothing new to show. */
export const MOST_NOTED = 2000;

/** In deals and moves. */
const EFFORT = { least: 5000, inVain: 20_000, most: 150_000 };

/** The shortest known way to something that was seen. */
interface Lead {
  /** It may go on beyond `length`. */
  readonly path: Path;
  readonly length: number;
  visits: number;
}

function follow<Key>(leads: Map<Key, Lead>, key: Key, path: Path): void {
  const { length } = path.events;
  const known = leads.get(key);
  const visits = (known?.visits ?? 0) + 1;
  if (known && known.length <= length) known.visits = visits;
  else leads.set(key, { path, length, visits });
}

/** The kind of step, as a player would tell it from others. */
function edgeTo({ match, before, event, seats }: Position): string {
  const isMovers = before && event?.seat === toMove(before.match);
  const table = !event || isOver(match) ? seats.length : null;
  return JSON.stringify([
    match.cause.from.value,
    event?.type,
    isMovers,
    match.snapshot.value,
    table,
  ]);
}

export class Explorer {
  readonly coverage: Coverage;
  readonly #game: Game;
  readonly model: Model;
  readonly #seed: string;
  readonly #leads = new Map<Goal | string, Lead>();
  /** For each goal that is missing, a lead to each reading of its guard. */
  readonly #approaches = new Map<Goal, Map<string, Lead>>();
  #opened = 0;
  #taken = 0;
  #planned = 0;
  #effort = 0;
  #effortAtNews = 0;

  constructor(game: Game, model: Model, seed: string) {
    this.#game = game;
    this.model = model;
    this.#seed = seed;
    this.coverage = new Coverage(beforeStart(game).machine, model);
  }

  /** The shortest way so far to each transition, guard's answer, boundary and kind of step that no earlier call had. */
  takeWays(): Path[] {
    const leads = [...this.#leads.values()].slice(this.#taken);
    this.#taken = this.#leads.size;
    const isFirst = (lead: Lead, index: number): boolean =>
      leads.findIndex(({ path, length }) => path === lead.path && length === lead.length) === index;
    return leads
      .filter(isFirst)
      .map(({ path, length }) => ({ ...path, events: path.events.slice(0, length) }))
      .toSorted((a, b) => a.events.length - b.events.length);
  }

  /** A boundary is known to be within reach. A transition may not be. */
  get hasSeenEnough(): boolean {
    const { transitions, boundaries } = this.coverage.shares;
    if (this.#effort >= EFFORT.most) return true;
    if (this.#effort < EFFORT.least || boundaries.missed.length > 0) return false;
    return transitions.missed.length === 0 || this.#effort - this.#effortAtNews >= EFFORT.inVain;
  }

  nextPlan(): Plan {
    const given = this.model.openings?.[this.#opened];
    if (!given) return this.#generatedPlan();
    this.#opened++;
    const { seed = `${this.#seed}~opening~${this.#opened}` } = given;
    const style = opening(given.moves, atRandom(diceFor(`choices ${seed}`)));
    const { min, usual = min } = this.#game.players;
    const setup = { players: peopleOf(usual), ...given.setup };
    return { game: this.#game, model: this.model, seed, setup, events: [], style };
  }

  #generatedPlan(): Plan {
    const [game, model, number] = [this.#game, this.model, this.#planned++];
    this.#effort++;
    // Unlike any text that a game has by itself, so that a leak of it shows.
    const seed = `${this.#seed}~${number}~deal`;
    const dice = diceFor(`choices ${seed}`);
    const kind = ROTATION[number % ROTATION.length];
    const style = kind === 'random' ? atRandom(dice) : this.#steered(inPhases(dice), dice);
    if (kind === 'lead' && this.#leads.size > 0) return { ...this.#rareWay(dice), model, style };

    const { min, max } = game.players;
    const count = min + (Math.floor(number / ROTATION.length) % (max - min + 1));
    const isVaried = kind !== 'random' || dice.chance(VARIED_SHARE);
    const setup = isVaried ? variedSetup(game, model, count, dice) : { players: peopleOf(count) };
    return { game, model, seed, setup, events: [], style };
  }

  /** Plays a plan as `playOut` does, but yields only what lies beyond the plan's own events. */
  *explore(plan: Plan, made: PathEvent[] = []): Generator<Position, void> {
    const { game, seed, setup, events } = plan;
    const path = { game, seed, setup, events: made };
    for (const position of playOut(plan, made)) {
      if (events.length > 0 && made.length <= events.length) continue;
      yield position;
      if (made.length <= MOST_NOTED) this.#note(position, path);
    }
  }

  #steered(style: Style, dice: Dice): Style {
    return (position) => {
      const untried = this.coverage.untried(position);
      return untried.length > 0 && dice.chance(1 / 2) ? dice.pick(untried) : style(position);
    };
  }

  #rareWay(dice: Dice): Path {
    const open = [...this.#approaches].filter(([goal, leads]) => !goal.isReached && leads.size > 1);
    const leads = open.length > 0 && dice.chance(PURSUIT_SHARE) ? dice.pick(open)[1] : this.#leads;
    const lead = dice.weighted([...leads.values()], ({ visits }) => 1 / visits ** 2);
    lead.visits++;
    const length = Math.max(0, lead.length - dice.pick(STEPS_BACK));
    return { ...lead.path, events: lead.path.events.slice(0, length) };
  }

  #note(position: Position, path: Path): void {
    const { reached, approached } = this.coverage.note(position);
    this.#effort++;
    if (reached.some((goal) => !this.#leads.has(goal))) this.#effortAtNews = this.#effort;
    for (const sight of [...reached, edgeTo(position)]) follow(this.#leads, sight, path);
    for (const [goal, reading] of approached) {
      const leads = this.#approaches.get(goal) ?? new Map<string, Lead>();
      this.#approaches.set(goal, leads);
      follow(leads, reading, path);
    }
  }
}
