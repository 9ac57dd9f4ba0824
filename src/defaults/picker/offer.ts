import { distinct, follow, nextSteps, TYPE, type Route, type Step } from './steps.ts';

/** The values to choose among for one field. */
export interface Question {
  readonly field: string;
  readonly steps: readonly Step[];
}

/** What the picker shows after some steps. */
export interface Offer {
  /** Empty where there is only one type and its fields say it all. */
  readonly types: readonly Step[];
  readonly questions: readonly Question[];
  /** The type that the questions belong to, if they all belong to one. */
  readonly asking: string | undefined;
}

function typesOf(routes: readonly Route[]): Step[] {
  const types = distinct(routes.flatMap(({ type }) => type ?? []));
  return types.length > 1 || routes.some(({ fields }) => fields.length === 0) ? types : [];
}

/** The last question stays when it is answered, so that the answer can be changed. */
function openRoutes(routes: readonly Route[], steps: readonly Step[]): readonly Route[] {
  const open = follow(routes, steps).filter(({ fields }) => fields.length > 0);
  if (open.length > 0 || steps.length === 0) return open;
  const last = steps.findLastIndex(({ field }) => field !== TYPE);
  return openRoutes(routes, last < 0 ? [] : steps.toSpliced(last, 1));
}

function inOrder(steps: readonly Step[]): readonly Step[] {
  const areNumbers = steps.every(({ value }) => typeof value === 'number');
  return areNumbers ? steps.toSorted((a, b) => Number(a.value) - Number(b.value)) : steps;
}

export function offerAfter(routes: readonly Route[], steps: readonly Step[]): Offer {
  const open = openRoutes(routes, steps);
  const [asking, ...otherTypes] = new Set(open.map(({ move }) => move.type));
  const fields = new Set(nextSteps(open).map(({ field }) => field));
  // A list keeps all its buttons in their places while it is being filled.
  const questions = [...fields].map((field) => {
    const before = steps.filter((step) => step.field !== field);
    const all = [...nextSteps(follow(routes, before)), ...nextSteps(open)];
    return { field, steps: inOrder(distinct(all).filter((step) => step.field === field)) };
  });
  return {
    types: typesOf(routes),
    questions,
    asking: otherTypes.length === 0 ? asking : undefined,
  };
}
