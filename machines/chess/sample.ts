import { required, type Game } from 'spieltisch/core';
import { lineOf } from './log.ts';
import { pagesOf } from './ply.ts';
import type { Chess } from './types.ts';

/** Nothing is hidden. The way to the position, which repetitions and takebacks need, is in the log. */
export const sample: Game<Chess>['sample'] = ({ seen, log }) => {
  const { fen, plies, lastMove, captured, promotion, offeredBy, result, ending } = seen;
  const [first] = log;
  const start = required(first?.type === 'started' ? first : undefined, 'the start of the log');
  const pages = pagesOf(start.fen, lineOf(log));
  const ply = { fen, count: plies, last: lastMove, captured, pages };
  const { record, ...terms } = required(start.terms, 'its terms');
  const isOffRecord = log.some(({ type }) => type === 'tookBack');
  return {
    ...terms,
    record: isOffRecord ? null : record,
    ply,
    promotion,
    offeredBy,
    result,
    ending,
  };
};
