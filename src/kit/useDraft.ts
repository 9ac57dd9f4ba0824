import { useMemo, useState } from 'react';

/** State for a move in the making. It lasts while the same moves are legal, whatever others do. */
export function useDraft<Value>(
  legal: readonly { readonly text: string; readonly seat?: number }[],
): [Value | undefined, (value: Value | undefined) => void] {
  const moves = useMemo(() => legal.map(({ seat, text }) => [seat, text]).join(), [legal]);
  const [draft, setDraft] = useState<{ moves: string; value: Value }>();
  const isCurrent = draft?.moves === moves;
  if (draft && !isCurrent) setDraft(undefined);
  return [
    isCurrent ? draft.value : undefined,
    (value) => setDraft(value === undefined ? undefined : { moves, value }),
  ];
}
