import { describe, expect, test } from 'vitest';
import { gapsIn } from './coverage.ts';
import { models } from './models.ts';
import { generatePaths } from './paths.ts';
import { walk } from './walk.ts';

describe.each(models)('the paths generated from the %s chart', (id, model) => {
  test('follow the rule book at every step, and cover every state and transition', () => {
    const paths = generatePaths(model);
    const steps = paths.flatMap((path) => walk(model, path));
    expect(gapsIn(model.game.machine, steps, paths.length)).toEqual([]);
  });
});
