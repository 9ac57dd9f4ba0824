import type { AnyMachineSnapshot, AnyTransitionDefinition, EventObject } from 'xstate';
import { evaluateGuard } from 'xstate/guards';

export type Guard = NonNullable<AnyTransitionDefinition['guard']>;

/** XState's `and`, `or` and `not` return a function that lists its guards. */
export function partsOf(guard: Guard): Guard[] {
  return Object(guard).guards ?? [];
}

/** A minifier renames that function, so it is recognised by its results. */
export function operatorOf(guard: Guard): 'and' | 'or' | 'not' | undefined {
  if (partsOf(guard).length === 0) return undefined;
  const answerTo = (...answers: boolean[]): boolean =>
    Object(guard).check({ machine: {} }, {}, { guards: answers.map((answer) => () => answer) });
  if (answerTo(false, false)) return 'not';
  return answerTo(true, false) ? 'or' : 'and';
}

/** Such as `isMover and not hasPassed`. */
export function nameOfGuard(guard: Guard): string {
  if (typeof guard !== 'function') return typeof guard === 'string' ? guard : guard.type;
  const names = partsOf(guard).map((part) =>
    partsOf(part).length > 1 ? `(${nameOfGuard(part)})` : nameOfGuard(part),
  );
  const operator = operatorOf(guard);
  if (operator === 'not') return `not ${names.join()}`;
  return operator ? names.join(` ${operator} `) : guard.name;
}

/** Of the guards in an `and`, the first that fails. */
export function firstFailingGuard(
  guard: Guard,
  event: EventObject,
  snapshot: AnyMachineSnapshot,
): Guard {
  function fails(part: Guard): boolean {
    try {
      return !evaluateGuard(part, snapshot.context, event, snapshot);
    } catch {
      return true;
    }
  }
  const failing = operatorOf(guard) === 'and' && partsOf(guard).find(fails);
  return failing ? firstFailingGuard(failing, event, snapshot) : guard;
}
