import type { Sent } from 'spieltisch/react';
import type { Observation } from '../../../../machines/kartentreppe/observation.ts';
import { DESTROY_COST, pointsOf, type PerSide } from '../../../../machines/kartentreppe/rules.ts';
import type { Kartentreppe } from '../../../../machines/kartentreppe/types.ts';

/** The card beneath one that leaves the staircase stays face down, and none is drawn yet. */
export function predict(seen: Observation, { action, legal }: Sent<Kartentreppe>): Observation {
  const move = legal.find(({ text }) => text === action);
  if (!move || move.type === 'resign') return seen;
  const forMover = <Value>(
    values: PerSide<Value>,
    change: (value: Value) => Value,
  ): PerSide<Value> =>
    move.seat === 0 ? [change(values[0]), values[1]] : [values[0], change(values[1])];

  const played = 'card' in move ? [move.card] : [];
  const index = 'column' in move ? move.column - 1 : undefined;
  const taken = seen.columns.flatMap(({ open }, each) => (each === index && open ? [open] : []));
  const cards = [...played, ...taken];
  const after = {
    ...seen,
    hand: seen.hand.filter((card) => !played.includes(card)),
    handSizes: forMover(seen.handSizes, (size) => size - played.length),
    columns: seen.columns.map((column, each) =>
      each === index ? { height: column.height - 1, open: null } : column,
    ),
  };
  if (move.type === 'combine') {
    const collected = forMover(seen.collected, (earlier) => [...earlier, ...cards]);
    return { ...after, collected, scores: forMover(seen.scores, (had) => had + pointsOf(cards)) };
  }
  const cost = move.type === 'destroy' ? DESTROY_COST : 0;
  const scores = forMover(seen.scores, (had) => had - cost);
  return { ...after, scores, discardPile: [...seen.discardPile, ...cards] };
}
