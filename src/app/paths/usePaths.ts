import { useCallback } from 'react';
import type { Game } from '../../../machines/core/game.ts';
import { pathsOf, reachedBy, walk, type Model, type Path } from '../../../machines/core/paths.ts';
import { inSlices } from '../../catalog/slices.ts';
import { useJob, type Job } from '../../ui/useJob.ts';

export interface Generated {
  readonly paths: readonly Path[];
  /** The states and transitions that they reach, by name. */
  readonly covered: ReadonlySet<string>;
  readonly isDone: boolean;
}

const NOTHING_YET: Generated = { paths: [], covered: new Set(), isDone: false };

/** Yields after each path, and reports after each start. */
function* generate(
  all: Iterable<Path>,
  report: (generated: Generated) => void,
): Generator<void, Generated> {
  const paths: Path[] = [];
  const covered = new Set<string>();
  for (const path of all) {
    if (path.start !== paths.at(-1)?.start)
      report({ paths: [...paths], covered: new Set(covered), isDone: false });
    paths.push(path);
    for (const name of reachedBy(walk(path))) covered.add(name);
    yield;
  }
  return { paths, covered, isDone: true };
}

/** Generates a game's paths here and now, start by start. */
export function usePaths(game: Game, model: Model | undefined): Generated {
  const generating = useCallback<Job<Generated>>(
    (signal, report) => inSlices(generate(pathsOf(game, model), report), { signal }),
    [game, model],
  );
  return useJob(generating)?.value ?? NOTHING_YET;
}
