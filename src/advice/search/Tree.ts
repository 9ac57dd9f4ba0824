import { best } from '../../../machines/core/advisor.ts';
import { generatorFor, type RandomGenerator } from '../../../machines/core/random.ts';
import { outcomeFor, type Outcome } from './outcome.ts';
import type { Move, Playout } from './Playout.ts';

// Information-set Monte Carlo tree search. A node is all that the seat to move knows, so every seat
// chooses by its own knowledge, and for its own result.

/** A move, and the sums of its outcomes. */
export interface Edge {
  readonly move: Move;
  visits: number;
  share: number;
  lead: number;
}

/** The weight of the upper confidence bound, for merits on a scale of 1. */
const EXPLORATION = 0.7;
/** The lead tells moves apart long before the wins do. */
const LEAD_WEIGHT = 0.8;

export function edgeFor(move: Move): Edge {
  return { move, visits: 0, share: 0, lead: 0 };
}

export class Tree {
  /** Null where only one playout has been, which most nodes stay. */
  readonly #nodes = new Map<string, Edge[] | null>();
  #leastLead = Infinity;
  #mostLead = -Infinity;

  /** An edge's mean result, on a scale of 1. */
  merit({ visits, share, lead }: Edge): number {
    const range = this.#mostLead - this.#leastLead || 1;
    return ((1 - LEAD_WEIGHT) * share + (LEAD_WEIGHT * lead) / range) / visits;
  }

  /** Makes the edge's move, and plays on: by the tree while it reaches, and then at random. */
  simulate(playout: Playout, first: Edge, seed: string): Outcome {
    const path = [first];
    playout.make(first.move);
    const random = generatorFor(seed);
    for (let edge = this.#choose(playout, random); edge; edge = this.#choose(playout, random)) {
      path.push(edge);
      playout.make(edge.move);
    }
    playout.playOn(seed);

    const { standing, scorings } = playout;
    const outcomes = standing.ranks.map((_, seat) => outcomeFor(seat, standing, scorings));
    for (const edge of path) {
      const { share = 0, earlyLead: lead = 0 } = outcomes[edge.move.seat] ?? {};
      edge.visits++;
      edge.share += share;
      edge.lead += lead;
      this.#leastLead = Math.min(this.#leastLead, lead);
      this.#mostLead = Math.max(this.#mostLead, lead);
    }
    return outcomeFor(first.move.seat, standing, scorings);
  }

  #choose(playout: Playout, random: RandomGenerator): Edge | undefined {
    const seat = playout.mover;
    if (seat === null) return undefined;
    const key = playout.informationSet(seat);
    if (!this.#nodes.has(key)) {
      this.#nodes.set(key, null);
      return undefined;
    }
    const edges = this.#nodes.get(key) ?? Array.from(playout.moves(seat, random), edgeFor);
    this.#nodes.set(key, edges);
    const edge = edges.find(({ visits }) => visits === 0) ?? this.#mostPromising(edges);
    // An observation may leave out something on which the move depends.
    return edge && playout.allows(edge.move) ? edge : undefined;
  }

  /** By the upper confidence bound. */
  #mostPromising(edges: readonly Edge[]): Edge | undefined {
    if (edges.length === 0) return undefined;
    const spread = Math.log(edges.reduce((sum, { visits }) => sum + visits, 0));
    return best(edges, (edge) => this.merit(edge) + EXPLORATION * Math.sqrt(spread / edge.visits));
  }
}
