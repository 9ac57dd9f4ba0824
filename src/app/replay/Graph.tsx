import { useMemo, type ReactNode } from 'react';
import { isAdvised } from '../../../machines/core/advisor.ts';
import { MARK_SIGNS } from '../../../machines/core/format.ts';
import { sharesOfWin } from '../../../machines/core/measure.ts';
import { standingOf } from '../../../machines/core/standing.ts';
import { chancesOf } from '../../advice/judging.ts';
import { measureWords, valuesAreChances } from '../../advice/measures.ts';
import { verdictWords } from '../../advice/messages.ts';
import { matchAt } from '../../advice/verdicts.ts';
import { formats } from '../../text/format.ts';
import { LineChart } from '../../ui/LineChart.tsx';
import { soleSeatOf } from './ownSeats.ts';
import type { Review } from './wording.ts';

function knowsChances({ game, names }: Review): boolean {
  return isAdvised(game) && valuesAreChances(game, names.length);
}

export function hasGraph(review: Review): boolean {
  return knowsChances(review) || review.game.standing !== undefined;
}

/** Once every move is judged they end in the result, unless another game of a match follows. */
function chancesIn(review: Review): number[][] {
  const { game, stops, judgements, names } = review;
  const last = matchAt(review, stops.length - 1);
  const isDecided = game.series?.(last.setup, last.snapshot)?.isLast ?? true;
  const isWhole = isDecided && judgements.length === stops.length - 1;
  return [
    ...chancesOf(judgements, names.length),
    ...(isWhole ? [sharesOfWin(standingOf(last))] : []),
  ];
}

/** Each seat's chances where an advisor knows them, and else its score. */
export function Graph(review: Review): ReactNode {
  const { game, stops, judgements, names, language, ownSeats, index, onShow } = review;
  const { number, percent } = formats[language];
  const scores = useMemo(() => stops.map(({ match }) => standingOf(match).scores), [stops]);
  const isChances = knowsChances(review);
  const points = isChances ? chancesIn(review) : scores;
  // One player's chances tell the other's.
  const seats = isChances && names.length === 2 ? [soleSeatOf(ownSeats) ?? 0] : [...names.keys()];
  const { graph } = isAdvised(game)
    ? measureWords(game, names.length, language)
    : verdictWords[language].points;
  return (
    <LineChart
      label={graph}
      series={seats.map((seat) => ({
        seat,
        values: points.map((all) => all[seat] ?? 0),
      }))}
      marks={judgements.flatMap(({ index: at, seat, mark }) =>
        mark ? { at, line: Math.max(0, seats.indexOf(seat)), sign: MARK_SIGNS[mark] } : [],
      )}
      format={isChances ? percent : number}
      range={isChances ? [0, 1] : undefined}
      length={stops.length}
      cursor={index}
      onPick={onShow}
    />
  );
}
