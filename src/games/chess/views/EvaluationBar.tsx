import { useMemo, useState, type ReactNode } from 'react';
import { formats } from 'spieltisch/core';
import { adviceOf, useAdvice, useText, type Asked } from 'spieltisch/react';
import { assess, type Assessment } from '../../../../machines/chess/assess.ts';
import type { Moved } from '../../../../machines/chess/log.ts';
import type { Side } from '../../../../machines/chess/pieces.ts';
import { boardWords } from '../messages/board.ts';
import styles from './EvaluationBar.module.css';

const EVEN = 0.5;

const NO_MOVES: readonly Moved[] = [];

interface EvaluationBarProps {
  /** A possible position. */
  readonly fen: string;
  /** The moves made from there. The engine is asked again whenever this is another array. */
  readonly line?: readonly Moved[];
  readonly near: Side;
}

export function EvaluationBar({ fen, line = NO_MOVES, near }: EvaluationBarProps): ReactNode {
  const assessment = useMemo(() => {
    const moves = line.map((moved) => ({ san: moved.move.san, fen: moved.fen }));
    return assess(fen, moves);
  }, [fen, line]);
  return (
    <ChancesBar
      assessment={assessment}
      asked={useAdvice('chess', assessment.question)}
      near={near}
    />
  );
}

interface ChancesBarProps {
  readonly assessment: Assessment;
  readonly asked: Asked | null;
  readonly near: Side;
}

/** White's share of the bar is White's winning chances. */
export function ChancesBar({
  assessment: { question, result },
  asked,
  near,
}: ChancesBarProps): ReactNode {
  const words = useText(boardWords);
  const { percent } = useText(formats);
  const advice = adviceOf(asked);
  const forMover = advice?.values[advice.move];
  const known = forMover === undefined || question?.seat === 0 ? forMover : 1 - forMover;

  // While the engine thinks, the bar stays where it was.
  const [shown, setShown] = useState(EVEN);
  const latest = result ?? known ?? shown;
  if (latest !== shown) setShown(latest);

  const label = asked === 'failed' ? words.engineFailed : words.chances(percent(latest));
  return (
    <div
      role="img"
      aria-label={label}
      title={label}
      className={styles.bar}
      data-near={near}
      data-failed={asked === 'failed' || undefined}
    >
      <span style={{ '--share': latest }} />
    </div>
  );
}
