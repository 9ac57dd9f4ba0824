import { useCallback } from 'react';
import { generateTests, type Test } from '../../../machines/check/tests.ts';
import type { Game } from '../../../machines/core/game.ts';
import type { Model } from '../../../machines/core/model.ts';
import { inSlices } from '../../catalog/slices.ts';
import { useJob, type Job } from '../../ui/useJob.ts';

export interface Generated {
  readonly paths: readonly Test[];
  /** The states and transitions that they reach, by name. */
  readonly covered: ReadonlySet<string>;
  readonly isDone: boolean;
}

const NOTHING_YET: Generated = { paths: [], covered: new Set(), isDone: false };

/** Generates a game's paths here and now. The list only grows. */
export function usePaths(game: Game, model: Model | undefined): Generated {
  const generating = useCallback<Job<Generated>>(
    async (signal, report) => {
      let generated = NOTHING_YET;
      function visit(test: Test | undefined): void {
        if (!test) return;
        const covered = new Set([...generated.covered, ...test.reached]);
        generated = { paths: [...generated.paths, test], covered, isDone: false };
        report(generated);
      }
      await inSlices(generateTests(game, model), { visit, signal });
      return { ...generated, isDone: true };
    },
    [game, model],
  );
  return useJob(generating)?.value ?? NOTHING_YET;
}
