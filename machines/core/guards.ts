import type { AnyMachineSnapshot, AnyTransitionDefinition, EventObject } from 'xstate';
import { evaluateGuard } from 'xstate/guards';

export type Guard = NonNullable<AnyTransitionDefinition['guard']>;

/** XState's `and`, `or` and `not` return a function of that name, which lists its guards. */
function partsOf(guard: Guard): Guard[] {
  return Object(guard).guards ?? [];
}

/** Such as `isMover and not hasPassed`. */
export function nameOfGuard(guard: Guard): string {
  if (typeof guard !== 'function') return typeof guard === 'string' ? guard : guard.type;
  const names = partsOf(guard).map((part) =>
    partsOf(part).length > 1 ? `(${nameOfGuard(part)})` : nameOfGuard(part),
  );
  if (guard.name === 'not') return `not ${names.join()}`;
  return names.join(` ${guard.name} `) || guard.name;
}

/** Of several guards that must all agree, the first that does not. */
export function objectorIn(guard: Guard, event: EventObject, snapshot: AnyMachineSnapshot): Guard {
  function objects(part: Guard): boolean {
    try {
      return !evaluateGuard(part, snapshot.context, event, snapshot);
    } catch {
      return true;
    }
  }
  const objector = Object(guard).name === 'and' && partsOf(guard).find(objects);
  return objector ? objectorIn(objector, event, snapshot) : guard;
}
