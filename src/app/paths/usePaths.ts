import { useEffect, useState } from 'react';
import { pathsFrom, reachedBy, walk, type Model, type Path } from '../../../machines/core/paths.ts';
import { inSlices } from '../../games/slices.ts';
import { inBackground } from '../../ui/background.ts';

export interface Generated {
  readonly paths: readonly Path[];
  /** The states and transitions that they reach, by name. */
  readonly covered: ReadonlySet<string>;
  readonly isDone: boolean;
}

/** Yields after each path. */
function* generate(model: Model, report: (generated: Generated) => void): Generator<void> {
  const paths: Path[] = [];
  const covered = new Set<string>();
  for (const start of model.starts) {
    for (const path of pathsFrom(model, start)) {
      paths.push(path);
      for (const name of reachedBy(walk(path))) covered.add(name);
      yield;
    }
    report({ paths: [...paths], covered: new Set(covered), isDone: start === model.starts.at(-1) });
  }
}

/** Generates a model's paths here and now, start by start. */
export function usePaths(model: Model): Generated {
  const [generated, setGenerated] = useState<Generated>({
    paths: [],
    covered: new Set(),
    isDone: false,
  });
  useEffect(
    () => inBackground((signal) => inSlices(generate(model, setGenerated), { signal })),
    [model],
  );
  return generated;
}
