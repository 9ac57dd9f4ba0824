import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { AnyStateMachine, AnyStateNode } from 'xstate';
import { labelOf, pathOf, transitionsFrom, transitionsOf } from '../../machines/core/chart.ts';
import { nameOfGuard, type Guard } from '../../machines/core/guards.ts';
import type { ChartFiles, Layout } from '../chart/layout.ts';
import { Picture } from '../chart/Picture.tsx';
import { ANY_STATE, layOut } from './diagrams.ts';

// A chart as files to take away.

const INDENT = '  ';

/** `and`, `or` and `not` make a function of a guard, and JSON would drop it. */
function withGuardsNamed(key: string, value: Guard): unknown {
  return key === 'guard' && typeof value === 'function' ? nameOfGuard(value) : value;
}

/** The config without its other functions, and without the context. */
export function toJson({ config }: AnyStateMachine): string {
  return `${JSON.stringify({ ...config, context: undefined }, withGuardsNamed, INDENT)}\n`;
}

function idOf(state: AnyStateNode): string {
  return `s_${pathOf(state).replaceAll('.', '_')}`;
}

function mermaidInside(parent: AnyStateNode): string[] {
  const children = Object.values(parent.states).map((state) => {
    const inner = mermaidInside(state).map((line) => INDENT + line);
    const name = `state "${state.key}" as ${idOf(state)}`;
    if (inner.length > 0) return [`${name} {`, ...inner, '}'];
    return state.type === 'final' ? [name, `${idOf(state)} --> [*]`] : [name];
  });
  if (parent.type === 'parallel')
    return children.flatMap((lines, index) => (index > 0 ? ['--', ...lines] : lines));
  const initial = children.length > 0 ? parent.initial.target : [];
  return [...children.flat(), ...initial.map((state) => `[*] --> ${idOf(state)}`)];
}

function toMermaid(machine: AnyStateMachine): string {
  const { root } = machine;
  const inside = mermaidInside(root);
  // Mermaid has regions only inside a state.
  const states =
    root.type === 'parallel'
      ? [`state "${root.key}" as ${idOf(root)} {`, ...inside.map((line) => INDENT + line), '}']
      : inside;
  const arrows = transitionsOf(machine).flatMap((transition) => {
    const { source, target = [source] } = transition;
    return target.map(
      (each) => `${idOf(source)} --> ${idOf(each)}: ${labelOf(transition).join(' ')}`,
    );
  });
  const hasRootArrows = root.type !== 'parallel' && transitionsFrom(root).length > 0;
  const anyState = hasRootArrows ? [`state "${ANY_STATE}" as ${idOf(root)}`] : [];
  return [
    'stateDiagram-v2',
    ...[...states, ...anyState, ...arrows].map((line) => INDENT + line),
    '',
  ].join('\n');
}

/** Lays the chart out, unless the caller has done so. */
export async function toSvg(machine: AnyStateMachine, known?: Layout): Promise<string> {
  const layout = known ?? (await layOut(machine));
  const picture = createElement(Picture, { layout, label: `The statechart of ${machine.id}` });
  return `${renderToStaticMarkup(picture).replaceAll('><', '>\n<')}\n`;
}

export async function filesOf(machine: AnyStateMachine, layout?: Layout): Promise<ChartFiles> {
  return { json: toJson(machine), mermaid: toMermaid(machine), svg: await toSvg(machine, layout) };
}
