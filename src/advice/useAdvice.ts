import { useMemo } from 'react';
import type { Question } from '../../machines/core/question.ts';
import type { Asked } from '../table/view.ts';
import { useJob } from '../ui/useJob.ts';
import { ask } from './workers.ts';

/** Asks whenever `question` is another object. An answer to an earlier one is dropped. */
export function useAdvice(gameId: string, question: Question | null): Asked | null {
  const asking = useMemo(() => {
    if (!question) return undefined;
    return (signal: AbortSignal) => ask(gameId, question, signal).catch(() => 'failed' as const);
  }, [gameId, question]);
  const answer = useJob(asking);
  if (!asking) return null;
  return answer?.job === asking ? answer.value : 'thinking';
}
