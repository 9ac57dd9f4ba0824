import { RotateCcw, SkipForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { MARK_SIGNS } from '../../../machines/core/files.ts';
import { Button } from '../../ui/Button.tsx';
import { mistakesIn } from './judging.ts';
import { replayWords } from './messages.ts';
import styles from './replay.module.css';
import { costOf, matchAt, nameAt, type Review } from './wording.ts';

export function NextMistake(review: Review): ReactNode {
  const { judgements, language, index, onShow } = review;
  const mistakes = mistakesIn(judgements, matchAt(review, 0));
  const next = mistakes[mistakes.findIndex((each) => each.index === index) + 1] ?? mistakes[0];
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
  const { stops, judgements, names, language, index } = review;
  const words = replayWords[language];
  const [coming, made] = [judgements[index], stops[index]?.made];
  const marked = coming?.mark ? coming : judgements[index - 1];
  const total = stops.length - 1;
  const isDone = judgements.length >= total;
  const summary = judgements.some(({ mark }) => mark) ? words.reviewNote : words.flawless;
  return (
    <div className={styles.verdict}>
      <output>
        {marked?.mark ? (
          <>
            <b data-mark={marked.mark}>
              {MARK_SIGNS[marked.mark]} {words.marks[marked.mark]}
            </b>{' '}
            {names[marked.seat]}: {nameAt(review, marked.index, marked.played)}.{' '}
            {costOf(review, marked)}{' '}
            {words.better(nameAt(review, marked.index, marked.advice.move))}
          </>
        ) : (
          ((made && `${names[made.seat]}: ${nameAt(review, index - 1, made.move)}`) ??
          (isDone ? summary : words.progress))
        )}
        {hasFailed && ` ${words.failed}`}
      </output>
      {hasFailed && <Button onClick={onRetry}>{words.goOn}</Button>}
      {coming?.mark && (
        <Button icon={RotateCcw} onClick={onTry}>
          {words.tryAgain}
        </Button>
      )}
      {!isDone && <progress aria-label={words.progress} value={judgements.length} max={total} />}
    </div>
  );
}
