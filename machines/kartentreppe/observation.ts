import type { Card, Viewer } from 'spieltisch/core';
import type { Snapshot } from './machine.ts';
import {
  SEATS,
  winnerBy,
  type Ending,
  type MatchGame,
  type PerSide,
  type Position,
  type Side,
} from './rules.ts';

export interface SeenColumn {
  readonly height: number;
  readonly open: Card | null;
}

export interface Observation {
  /** The viewer's own cards, oldest first. */
  readonly hand: readonly Card[];
  readonly handSizes: PerSide<number>;
  readonly columns: readonly SeenColumn[];
  readonly scores: PerSide<number>;
  readonly collected: PerSide<readonly Card[]>;
  readonly destroys: PerSide<number>;
  readonly drawPile: number;
  readonly discardPile: readonly Card[];
  /** The discard pile as it was at each reshuffle. */
  readonly reshuffles: readonly (readonly Card[])[];
  /** Whether the mover has destroyed a card in this turn. */
  readonly hasDestroyed: boolean;
  /** Whether a card has left the staircase since the last shuffle. */
  readonly hasProgress: boolean;
  /** Whether the draw pile is about to end the game for want of that. */
  readonly isAboutToStall: boolean;
  readonly ending: Ending | null;
  /** Like `scores`, of this game alone. */
  readonly winner: Side | null;
  readonly match?: MatchGame;
  /** Only for the omniscient viewer. */
  readonly hidden?: Pick<Position, 'hands' | 'staircase' | 'drawPile'>;
}

const WARN_FROM_CARDS = 5;

/** Both players saw the cards that were reshuffled, so they are no secret, though their places are. */
export function hidden({ context }: Snapshot, viewer: Viewer): Card[] {
  const { hands, staircase, drawPile, reshuffles } = context;
  const others = hands.filter((_, seat) => seat !== viewer).flat();
  const covered = staircase.flatMap((cards) => cards.slice(0, -1));
  const seen = new Set(reshuffles.flat());
  return [...others, ...covered, ...drawPile].filter((card) => !seen.has(card));
}

export function observe(snapshot: Snapshot, viewer: Viewer): Observation {
  const { hands, staircase, drawPile, removedSinceShuffle, match } = snapshot.context;
  const side = SEATS.find((seat) => seat === viewer);
  const hasProgress = removedSinceShuffle > 0;
  const seen: Observation = {
    hand: side === undefined ? [] : hands[side],
    handSizes: [hands[0].length, hands[1].length],
    columns: staircase.map((cards) => ({ height: cards.length, open: cards.at(-1) ?? null })),
    scores: snapshot.context.scores,
    collected: snapshot.context.collected,
    destroys: snapshot.context.destroys,
    drawPile: drawPile.length,
    discardPile: snapshot.context.discardPile,
    reshuffles: snapshot.context.reshuffles,
    hasDestroyed: snapshot.matches({ playing: { turn: 'mustPlay' } }),
    hasProgress,
    isAboutToStall: !hasProgress && drawPile.length > 0 && drawPile.length <= WARN_FROM_CARDS,
    ending: snapshot.context.ending,
    winner: winnerBy(snapshot.context.scores, snapshot.context),
    ...(match && { match }),
  };
  return viewer === 'omniscient' ? { ...seen, hidden: { hands, staircase, drawPile } } : seen;
}
