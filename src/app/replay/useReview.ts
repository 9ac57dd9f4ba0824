import { useEffect, useRef, useState } from 'react';
import type { Match } from '../../../machines/core/match.ts';
import { ask } from '../../table/computer.ts';
import { judge, type Judgement, type Moment } from './judging.ts';

export interface Review {
  readonly judgements: readonly Judgement[];
  readonly status: 'stopped' | 'running' | 'failed' | 'done';
  /** Goes on where it left off. */
  readonly run: () => void;
  readonly cancel: () => void;
}

/** A long game has thousands of quick moves, too many to draw the graph for each. */
const REPORT_EVERY_MS = 150;

export function useReview(match: Match, moments: readonly Moment[]): Review {
  const judged = useRef<Judgement[]>([]);
  const [judgements, setJudgements] = useState<readonly Judgement[]>([]);
  const [status, setStatus] = useState<Review['status']>('stopped');
  const isRunning = status === 'running';

  useEffect(() => {
    if (!isRunning) return undefined;
    const running = new AbortController();
    const { signal } = running;
    const report = (): void => setJudgements([...judged.current]);
    const reporter = setInterval(report, REPORT_EVERY_MS);

    async function judgeTheRest(): Promise<void> {
      for (let index = judged.current.length; index < moments.length - 1; index++) {
        const judgement = await judge(match, moments, index, (question) =>
          ask(match.game.id, question, signal),
        );
        signal.throwIfAborted();
        judged.current.push(judgement);
      }
    }
    judgeTheRest().then(
      () => setStatus('done'),
      () => !signal.aborted && setStatus('failed'),
    );
    return () => {
      running.abort();
      clearInterval(reporter);
      report();
    };
  }, [isRunning, match, moments]);

  return {
    judgements,
    status,
    run: () => setStatus(status === 'done' ? 'done' : 'running'),
    cancel: () => setStatus('stopped'),
  };
}
