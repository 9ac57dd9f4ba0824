/** Bad input is expected, so it is a value and never an exception. */
export type Result<Value, Problem> =
  | { readonly ok: true; readonly value: Value }
  | { readonly ok: false; readonly problem: Problem };

export function ok<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function fail<const Problem>(problem: Problem): Result<never, Problem> {
  return { ok: false, problem };
}

/** Unwraps what the rules guarantee to be there. Its absence is a bug, not bad input. */
export function required<Value>(value: Value | null | undefined, what: string): Value {
  if (value === undefined || value === null) throw new Error(`Expected ${what}`);
  return value;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
