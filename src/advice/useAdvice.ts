import { useEffect, useState } from 'react';
import type { Question } from '../../machines/core/advisor.ts';
import type { Asked } from '../table/view.ts';
import { inBackground } from '../ui/background.ts';
import { ask } from './workers.ts';

/** Asks whenever `question` is another object. An answer to an earlier one is dropped. */
export function useAdvice(gameId: string, question: Question | null): Asked | null {
  const [latest, setLatest] = useState<{ question: Question; answer: Asked } | null>(null);
  useEffect(() => {
    if (!question) return undefined;
    return inBackground(async (signal) => {
      const answer = await ask(gameId, question, signal).catch(() => 'failed' as const);
      if (!signal.aborted) setLatest({ question, answer });
    });
  }, [gameId, question]);

  if (!question) return null;
  return latest?.question === question ? latest.answer : 'thinking';
}
