import * as fc from 'fast-check';

export function forAll(numRuns, ...property) {
  fc.assert(fc.property(...property), { numRuns, seed: 2026 });
}

export const anySeed = fc.integer().map(String);
