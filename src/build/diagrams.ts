import Elk from 'elkjs/lib/elk.bundled.js';
import type { ElkExtendedEdge, ElkNode, ElkShape } from 'elkjs';
import type { AnyStateMachine, AnyStateNode } from 'xstate';
import {
  descendantsOf,
  labelOf,
  nameOf,
  pathOf,
  transitionsFrom,
  transitionsOf,
} from '../../machines/core/chart.ts';
import { required } from '../../machines/core/result.ts';
import { METRICS, type Arrow, type Box, type Layout } from '../chart/layout.ts';

const { nameWidth, labelWidth, lineHeight, stateHeight, padding, dotSize } = METRICS;

const SPACING = {
  'elk.spacing.nodeNode': '22',
  'elk.spacing.edgeNode': '14',
  'elk.spacing.edgeEdge': '10',
  'elk.spacing.edgeLabel': '3',
  'elk.spacing.nodeSelfLoop': '16',
  'elk.layered.spacing.nodeNodeBetweenLayers': '10',
  'elk.layered.spacing.edgeNodeBetweenLayers': '12',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
  'elk.layered.cycleBreaking.strategy': 'DEPTH_FIRST',
};

const ROOT_OPTIONS = {
  ...SPACING,
  'elk.algorithm': 'layered',
  'elk.direction': 'DOWN',
  'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
  'elk.json.shapeCoords': 'ROOT',
  'elk.json.edgeCoords': 'ROOT',
};

/** The box that stands for the root, where that has transitions of its own. */
export const ANY_STATE = 'any state';

function dotId(state: AnyStateNode): string {
  return `${pathOf(state)}:initial`;
}

function showsInitial(state: AnyStateNode): boolean {
  return state.type === 'compound';
}

function childrenOf(state: AnyStateNode): ElkNode[] {
  const dot = { id: dotId(state), width: dotSize, height: dotSize };
  return [...(showsInitial(state) ? [dot] : []), ...Object.values(state.states).map(nodeOf)];
}

function captionOf(state: AnyStateNode): string {
  return state.parent ? state.key : ANY_STATE;
}

function nodeOf(state: AnyStateNode): ElkNode {
  const id = pathOf(state);
  const width = captionOf(state).length * nameWidth + 2 * padding;
  const children = state.parent ? childrenOf(state) : [];
  if (children.length === 0) return { id, width, height: stateHeight };
  const layoutOptions = {
    ...SPACING,
    'elk.padding': `[top=${stateHeight},left=${padding},bottom=${padding},right=${padding}]`,
    'elk.nodeSize.constraints': 'MINIMUM_SIZE',
    // In a downward layout ELK swaps the two sides of a compound node's minimum.
    'elk.nodeSize.minimum': `(${stateHeight},${width})`,
  };
  return { id, children, layoutOptions };
}

function labelledEdge(
  id: string,
  source: AnyStateNode,
  target: AnyStateNode,
  lines: readonly string[],
): ElkExtendedEdge {
  const label = {
    text: lines.join('\n'),
    width: Math.max(...lines.map((line) => line.length)) * labelWidth + padding / 2,
    height: lines.length * lineHeight + padding / 2,
    layoutOptions: { 'elk.edgeLabels.inline': 'true' },
  };
  return { id, sources: [pathOf(source)], targets: [pathOf(target)], labels: [label] };
}

function edgesOf(machine: AnyStateMachine): ElkExtendedEdge[] {
  const initials = [machine.root, ...descendantsOf(machine.root)]
    .filter(showsInitial)
    .map((state) => ({
      id: `${dotId(state)} →`,
      sources: [dotId(state)],
      targets: state.initial.target.map(pathOf),
    }));
  const leaving = transitionsOf(machine).flatMap((transition) =>
    (transition.target ?? []).map((target) =>
      labelledEdge(nameOf(transition), transition.source, target, labelOf(transition)),
    ),
  );
  // Those that stay in their state share one loop, where a loop each would be a tangle.
  const staying = [machine.root, ...descendantsOf(machine.root)].flatMap((state) => {
    const own = transitionsFrom(state).filter(({ target }) => !target);
    const lines = own.map((transition) => labelOf(transition).join(' '));
    return own.length > 0 ? labelledEdge(`${pathOf(state)}:stays`, state, state, lines) : [];
  });
  return [...initials, ...leaving, ...staying];
}

function boxOf({ x = 0, y = 0, width = 0, height = 0 }: ElkShape): Box {
  const [left, top] = [Math.round(x), Math.round(y)];
  return { x: left, y: top, width: Math.round(width), height: Math.round(height) };
}

function arrowOf({ id, sections = [], labels: [label] = [] }: ElkExtendedEdge): Arrow {
  const points = sections
    .flatMap(({ startPoint, bendPoints = [], endPoint }) => [startPoint, ...bendPoints, endPoint])
    .map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
  return {
    id,
    points,
    label: label ? { ...boxOf(label), lines: label.text?.split('\n') ?? [] } : null,
  };
}

function flatten(node: ElkNode): ElkNode[] {
  return (node.children ?? []).flatMap((child) => [child, ...flatten(child)]);
}

export async function layOut(machine: AnyStateMachine): Promise<Layout> {
  const { root } = machine;
  const anyState = transitionsOf(machine).some(
    ({ source, target }) => source === root || target?.includes(root),
  )
    ? [root]
    : [];
  const children = [...childrenOf(root), ...anyState.map(nodeOf)];
  const graph: ElkNode = {
    id: ':graph',
    layoutOptions: ROOT_OPTIONS,
    children,
    edges: edgesOf(machine),
  };
  const laidOut = await new Elk().layout(graph);
  const boxes = new Map(flatten(laidOut).map((node) => [node.id, boxOf(node)]));
  const states = [...descendantsOf(root), ...anyState].map((state) => ({
    ...required(boxes.get(pathOf(state)), 'a box'),
    id: pathOf(state),
    name: captionOf(state),
    type: state === root ? 'atomic' : state.type,
    isRegion: state.parent?.type === 'parallel',
    description: state.description ?? '',
  }));
  const dots = [...boxes].filter(([id]) => id.endsWith(':initial')).map(([, box]) => box);
  const { width, height } = boxOf(laidOut);
  return { width, height, states, dots, arrows: (laidOut.edges ?? []).map(arrowOf) };
}
