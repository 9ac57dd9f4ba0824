import { useMemo, useState, type ReactNode } from 'react';
import { game } from '../../../../machines/chess/game.ts';
import { SIDES, type Side } from '../../../../machines/chess/pieces.ts';
import { questionFor, type Question } from '../../../../machines/core/advisor.ts';
import { Match } from '../../../../machines/core/match.ts';
import { adviceOf, useAdvice } from '../../../table/useAdvice.ts';
import { formats } from '../../../text/format.ts';
import { useText } from '../../../ui/settings.ts';
import { boardWords } from '../messages/board.ts';
import styles from './EvaluationBar.module.css';

const EVEN = 0.5;

/** The chart knows the result of a finished position. Any other is a question for the engine. */
function assess(fen: string): { question: Question | null; result: number | undefined } {
  const match = new Match(game);
  match.start('', { players: SIDES.map((name) => ({ name })), fen });
  const { toMove, snapshot } = match;
  if (toMove === null) return { question: null, result: game.standing(snapshot).scores[0] };
  return { question: questionFor(match, toMove, 'review'), result: undefined };
}

/** White's share of the bar is White's winning chances. `fen` must be a possible position. */
export function EvaluationBar({
  fen,
  near,
}: {
  readonly fen: string;
  readonly near: Side;
}): ReactNode {
  const words = useText(boardWords);
  const { percent } = useText(formats);
  const { question, result } = useMemo(() => assess(fen), [fen]);
  const asked = useAdvice(game.id, question);
  const advice = adviceOf(asked);
  const forMover = advice?.values[advice.move];
  const known = forMover === undefined || question?.seat === 0 ? forMover : 1 - forMover;

  // While the engine thinks, the bar stays where it was.
  const [shown, setShown] = useState(EVEN);
  const latest = result ?? known ?? shown;
  if (latest !== shown) setShown(latest);

  const label = asked === 'failed' ? words.evaluationFailed : words.chances(percent(latest));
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
