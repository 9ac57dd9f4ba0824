import { RotateCcw, SkipForward, TrendingDown } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { isAdvised } from '../../../machines/core/advisor.ts';
import { MARK_SIGNS } from '../../../machines/core/format.ts';
import { verdictWords } from '../../advice/messages.ts';
import { faultOf, nameAt, unmarkedOf } from '../../advice/verdicts.ts';
import { Person } from '../../ui/Avatar.tsx';
import { Button } from '../../ui/Button.tsx';
import { Scroller } from '../../ui/Scroller.tsx';
import { replayWords } from './messages.ts';
import { costliestMistake, mistakeAfter } from './mistakes.ts';
import styles from './replay.module.css';
import type { Review } from './wording.ts';

export function CostliestMistake(review: Review): ReactNode {
  const { game, stops, judgements, ownSeats, language, onShow } = review;
  const costliest = useMemo(
    () => costliestMistake({ game, stops, judgements, ownSeats }),
    [game, stops, judgements, ownSeats],
  );
  if (!costliest) return null;
  return (
    <Button icon={TrendingDown} onClick={() => onShow(costliest.index)}>
      {replayWords[language].costliest}
    </Button>
  );
}

export function NextMistake(review: Review): ReactNode {
  const { game, language, index, onShow } = review;
  if (!isAdvised(game)) return null;
  const next = mistakeAfter(review, index);
  return (
    <Button
      tone="accent"
      icon={SkipForward}
      disabled={!next}
      onClick={() => next && onShow(next.index)}
    >
      {replayWords[language].nextMistake}
    </Button>
  );
}

interface VerdictProps extends Review {
  readonly hasFailed: boolean;
  readonly onRetry: () => void;
  readonly onTry: () => void;
}

/** About the move that is to come if that was a mistake, and else about the one just made. */
export function Verdict({ hasFailed, onRetry, onTry, ...review }: VerdictProps): ReactNode {
  const { stops, judgements, language, index } = review;
  const words = replayWords[language];
  const { marks } = verdictWords[language];
  const [coming, made] = [judgements[index], stops[index]?.made];
  const marked = coming?.mark ? coming : judgements[index - 1];
  const total = stops.length - 1;
  const isDone = judgements.length >= total;
  const summary = judgements.some(({ mark }) => mark) ? words.reviewNote : unmarkedOf(review);
  return (
    <div className={styles.verdict}>
      <Scroller label={words.verdict}>
        <output>
          {marked?.mark ? (
            <>
              <b data-mark={marked.mark}>
                {MARK_SIGNS[marked.mark]} {marks[marked.mark]}
              </b>{' '}
              <Person seat={marked.seat} />: {nameAt(review, marked, marked.played)}.{' '}
              {faultOf(review, marked)}
            </>
          ) : (
            ((made && (
              <>
                <Person seat={made.seat} />:{' '}
                {nameAt(review, { index: index - 1, seat: made.seat }, made.move)}
              </>
            )) ??
            (isDone ? summary : words.progress))
          )}
          {hasFailed && ` ${words.failed}`}
        </output>
      </Scroller>
      {hasFailed && <Button onClick={onRetry}>{words.goOn}</Button>}
      {coming?.mark && (
        <Button icon={RotateCcw} onClick={onTry}>
          {words.tryAgain}
        </Button>
      )}
      {isDone && !coming?.mark && <CostliestMistake {...review} />}
      {!isDone && <progress aria-label={words.progress} value={judgements.length} max={total} />}
    </div>
  );
}
