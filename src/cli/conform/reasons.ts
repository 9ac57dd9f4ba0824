import type {
  AnyMachineSnapshot,
  AnyStateNode,
  AnyTransitionDefinition,
  EventObject,
} from 'xstate';
import { askGuards, transitionsFor, type Answer } from '../../../machines/check/answers.ts';
import type { Position } from '../../../machines/check/Position.ts';
import { pathOf } from '../../../machines/core/chart.ts';
import { nameOfGuard } from '../../../machines/core/guards.ts';
import { conformWords as words } from '../messages/conform.ts';

// The chart's side of a difference: the states and guards that decide it.

/** One step of the chart, or its refusal to take one. */
export interface Decision {
  readonly from: AnyMachineSnapshot;
  readonly to: AnyMachineSnapshot;
  readonly answers: readonly Answer[];
  readonly taken: readonly AnyTransitionDefinition[];
}

export function decisionOn(snapshot: AnyMachineSnapshot, event: EventObject): Decision {
  const waiting = snapshot.status === 'active' ? transitionsFor(snapshot, event.type) : [];
  return {
    from: snapshot,
    to: snapshot,
    answers: askGuards(waiting, snapshot, event).answers,
    taken: [],
  };
}

export function decisionsTo({ match: { cause, snapshot: last }, steps }: Position): Decision[] {
  const decisions = steps.map(({ snapshot, transitions }, index): Decision => {
    const from = steps[index - 1]?.snapshot ?? cause.from;
    const waiting = transitionsFor(from, index === 0 ? cause.event.type : undefined);
    return {
      from,
      to: snapshot,
      answers: askGuards(waiting, from, cause.event).answers,
      taken: transitions,
    };
  });
  // Where the chart comes to rest, every guard that could lead on has said no.
  const waiting = last.status === 'active' ? transitionsFor(last) : [];
  const { answers } = askGuards(waiting, last, cause.event);
  const rest = { from: last, to: last, answers, taken: [] };
  return [
    ...decisions.filter(({ taken }) => taken.length > 0),
    ...(answers.length > 0 ? [rest] : []),
  ];
}

function innermost({ _nodes: states }: AnyMachineSnapshot): AnyStateNode {
  return states.reduce((deepest, state) =>
    state.path.length > deepest.path.length ? state : deepest,
  );
}

function stateOf({ answers, taken, from }: Decision): AnyStateNode {
  return taken[0]?.source ?? answers[0]?.transition.source ?? innermost(from);
}

function answersOf({ answers }: Decision): string[] {
  return answers.map(({ guard, isYes }) => words.says(nameOfGuard(guard), isYes));
}

function actionsOf({ taken }: Decision): string[] {
  const actions = taken.flatMap((each) => [...each.actions, ...(each.target?.[0]?.entry ?? [])]);
  const names = actions.map((action) =>
    typeof action === 'string' ? action : Object(action).type,
  );
  // What is logged is never compared.
  return names.filter((name) => typeof name === 'string' && !name.startsWith('log'));
}

/** Such as `In playing.turn, moverHoldsCard says no.` */
export function sentenceFor(decision: Decision): string {
  const [answers, actions] = [answersOf(decision), actionsOf(decision)];
  const isUnknown = answers.length === 0 && decision.taken.length === 0;
  const parts = [...answers, ...(actions.length > 0 ? [words.runs(actions)] : [])];
  const state = pathOf(stateOf(decision));
  return isUnknown ? words.noSuchMove(state) : words.inState(state, parts);
}

/** A long way, such as a whole deal, is cut to its end. */
const MOST_DECISIONS = 8;

export function traceOf(
  decisions: readonly Decision[],
  describe: (state: AnyStateNode) => string,
): string[] {
  const lineOf = (each?: Decision): unknown => each && sentenceFor(each);
  const distinct = decisions.filter((each, index) => lineOf(each) !== lineOf(decisions[index + 1]));
  const shown = distinct.slice(-MOST_DECISIONS);
  const lines = shown.flatMap((decision, index) => {
    const state = stateOf(decision);
    const isRepeat = shown.slice(0, index).some((earlier) => stateOf(earlier) === state);
    const actions = actionsOf(decision);
    const details = [
      ...answersOf(decision),
      ...(actions.length > 0 ? [`→ ${actions.join(', ')}`] : []),
    ];
    return [
      `${pathOf(state)}${isRepeat ? '' : `: ${describe(state)}`}`,
      ...details.map((detail) => `  ${detail}`),
    ];
  });
  const last = shown.at(-1);
  const end = last && last.taken.length > 0 ? [innermost(last.to)] : [];
  return [
    ...(shown.length < distinct.length ? ['…'] : []),
    ...lines,
    ...end.map((state) => `${pathOf(state)}: ${describe(state)}`),
  ];
}
