import { memo, type FunctionComponent } from 'react';

/**
 * Like `memo`, for a part whose props are all JSON. Every observation is a fresh copy, so only
 * a comparison by value finds that a part has stayed the same.
 */
export function memoByValue<Props extends object>(
  Part: FunctionComponent<Props>,
): FunctionComponent<Props> {
  return memo(Part, (before, after) => JSON.stringify(before) === JSON.stringify(after));
}
