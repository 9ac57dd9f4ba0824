import { best } from '../../../machines/core/advisor.ts';
import type { Seat } from '../../../machines/core/types.ts';
import type { Judgement } from '../../advice/judging.ts';
import { lossOf, type Judged } from '../../advice/verdicts.ts';

// Which mistake the review's buttons jump to. The player's own mistakes come first.

export interface MistakeSearch extends Pick<Judged, 'game' | 'stops' | 'judgements'> {
  /** The seats of the people who played at this device. */
  readonly ownSeats: readonly Seat[];
}

function ownIfAny(judgements: readonly Judgement[], ownSeats: readonly Seat[]): Judgement[] {
  const marked = judgements.filter(({ mark }) => mark);
  const own = marked.filter(({ seat }) => ownSeats.includes(seat));
  return own.length > 0 ? own : marked;
}

/** It starts over only after the game's last mistake, which is not known while the review fills in. */
export function mistakeAfter(
  { stops, judgements, ownSeats }: MistakeSearch,
  index: number,
): Judgement | undefined {
  const [next] = ownIfAny(judgements.slice(index + 1), ownSeats);
  const isDone = judgements.length >= stops.length - 1;
  return next ?? (isDone ? judgements.find(({ mark }) => mark) : undefined);
}

export function costliestMistake(tour: MistakeSearch): Judgement | undefined {
  const mistakes = ownIfAny(tour.judgements, tour.ownSeats);
  return mistakes.length > 0 ? best(mistakes, (each) => lossOf(tour, each)) : undefined;
}
