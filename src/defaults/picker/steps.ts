import type { LegalMove } from '../../../machines/core/question.ts';
import { isList, isRecord } from '../observation/shape.ts';

// Takes moves apart into small steps, so that hundreds of moves are a few choices among few buttons.

/** One value for one field, or for the move's type. */
export interface Step {
  /** Its path, such as `to.row`. */
  readonly field: string;
  readonly value: unknown;
  /** Equal steps have equal ids. */
  readonly id: string;
}

/** A move, with the steps that are still to be taken towards it. */
export interface Route {
  readonly move: LegalMove;
  /** Null once it is taken. It may be taken at any time, and need not be if it is the only one. */
  readonly type: Step | null;
  /** Field by field. The steps of one field may be taken in any order. */
  readonly fields: readonly (readonly Step[])[];
}

export const TYPE = 'type';

function stepOf(field: string, value: unknown): Step {
  return { field, value, id: JSON.stringify([field, value]) };
}

function fieldsOf({ type: _type, seat: _seat, text: _text, ...fields }: LegalMove): object {
  return fields;
}

/** A list is chosen in any order, unless it repeats an item or another move has it in another order. */
function isOrderFree(lists: readonly (readonly unknown[])[]): boolean {
  const items = lists.map((list) => list.map((item) => JSON.stringify(item)));
  const orders = new Set(items.map((list) => list.join()));
  const contents = new Set(items.map((list) => list.toSorted().join()));
  const isFlat = lists.flat().every((item) => !isList(item) && !isRecord(item));
  const repeats = items.some((list) => new Set(list).size < list.length);
  return isFlat && !repeats && orders.size === contents.size;
}

function orderFreeFields(moves: readonly LegalMove[]): Set<string> {
  const lists = new Map<string, (readonly unknown[])[]>();
  for (const [field, value] of moves.flatMap((move) => Object.entries(fieldsOf(move)))) {
    if (!isList(value)) continue;
    if (!lists.has(field)) lists.set(field, []);
    lists.get(field)?.push(value);
  }
  return new Set([...lists].filter(([, each]) => isOrderFree(each)).map(([field]) => field));
}

function split(field: string, value: unknown, orderFree: ReadonlySet<string>): Step[][] {
  if (value === undefined) return [];
  if (isList(value) && orderFree.has(field)) {
    return value.length > 0 ? [value.map((item) => stepOf(field, item))] : [];
  }
  if (isList(value)) {
    return value.flatMap((item, place) => split(`${field}.${place + 1}`, item, orderFree));
  }
  if (!isRecord(value)) return [[stepOf(field, value)]];
  return Object.entries(value).flatMap(([key, each]) => split(`${field}.${key}`, each, orderFree));
}

export function routesTo(moves: readonly LegalMove[]): Route[] {
  const orderFree = orderFreeFields(moves);
  return moves.map((move) => ({
    move,
    type: stepOf(TYPE, move.type),
    fields: Object.entries(fieldsOf(move)).flatMap(([key, value]) => split(key, value, orderFree)),
  }));
}

export function includes(steps: readonly Step[], { id }: Step): boolean {
  return steps.some((step) => step.id === id);
}

export function stepsOf({ type, fields }: Route): Step[] {
  return [...(type ? [type] : []), ...fields.flat()];
}

function advance(route: Route, step: Step): Route[] {
  if (route.type?.id === step.id) return [{ ...route, type: null }];
  const [next = [], ...later] = route.fields;
  if (!includes(next, step)) return [];
  const rest = next.filter(({ id }) => id !== step.id);
  return [{ ...route, fields: rest.length > 0 ? [rest, ...later] : later }];
}

/** The routes that these steps lie on, from there onwards. */
export function follow(routes: readonly Route[], steps: readonly Step[]): readonly Route[] {
  return steps.reduce((left, step) => left.flatMap((route) => advance(route, step)), routes);
}

export function distinct(steps: readonly Step[]): Step[] {
  return [...new Map(steps.map((step) => [step.id, step])).values()];
}

export function nextSteps(routes: readonly Route[]): Step[] {
  return distinct(routes.flatMap(({ fields }) => fields[0] ?? []));
}

/** The move that the steps so far name beyond doubt. A longer one may still lie ahead. */
export function reached(routes: readonly Route[], steps: readonly Step[]): LegalMove | undefined {
  if (steps.length === 0) return undefined;
  const left = follow(routes, steps);
  const ended = left.length === 1 ? left : left.filter(({ fields }) => fields.length === 0);
  return ended.length === 1 ? ended[0]?.move : undefined;
}

/** Adds a step, in place of as few of the latest as it takes. Undefined if it leads nowhere. */
export function withStep(
  routes: readonly Route[],
  steps: readonly Step[],
  step: Step,
): Step[] | undefined {
  const tries = steps.map((_, dropped) => [...steps.slice(0, steps.length - dropped), step]);
  return [...tries, [step]].find((each) => follow(routes, each).length > 0);
}

/** Takes a step out, and with it those that depended on it. */
export function withoutStep(routes: readonly Route[], steps: readonly Step[], step: Step): Step[] {
  const kept: Step[] = [];
  for (const each of steps) {
    if (each.id !== step.id && follow(routes, [...kept, each]).length > 0) kept.push(each);
  }
  return kept;
}
