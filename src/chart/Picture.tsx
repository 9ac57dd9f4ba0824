import type { ReactNode } from 'react';
import { METRICS, type Arrow, type Layout, type StateBox } from './layout.ts';

/** What is lit in a running chart, by the ids of the layout. */
export interface Lights {
  readonly active: ReadonlySet<string>;
  readonly passed: ReadonlySet<string>;
  readonly taken: ReadonlySet<string>;
  /** The transitions whose event can be sent now. */
  readonly sendable?: ReadonlySet<string>;
  /** What the generated tests reach. */
  readonly covered?: ReadonlySet<string>;
  readonly chosen?: string;
}

const UNLIT: Lights = { active: new Set(), passed: new Set(), taken: new Set() };

// Attributes and no style sheet, so that the same picture stands alone as a file in the docs.
const INK = {
  paper: '#0e2f23',
  group: '#ffffff0b',
  state: '#1b5a40',
  line: '#8fb3a0',
  text: '#f6f1e3',
  guard: '#bfe0ff',
  lit: '#f4b942',
  covered: '#7ee2a0',
  sendable: '#4d3a0c',
  onLit: '#2a1c00',
};
const FONT = 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace';
const CORNER = 8;
const FINAL_INSET = 3;
const THIN = 1.2;
const THICK = 2.6;

function strokeOf(id: string, isLit: boolean, { covered, chosen }: Lights): string {
  if (id === chosen) return INK.text;
  if (isLit) return INK.lit;
  return covered?.has(id) ? INK.covered : INK.line;
}

/** The transitions that stay in their state share one arrow, which stands for them all. */
function isAmong({ id }: Arrow, names: ReadonlySet<string> | undefined): boolean {
  const [source, stays] = id.split(':');
  const isLoop = (name: string): boolean => name.startsWith(`${source} — `) && name.endsWith('→ ');
  return stays === 'stays' ? [...(names ?? [])].some(isLoop) : names?.has(id) === true;
}

interface StateProps {
  readonly state: StateBox;
  readonly lights: Lights;
}

function State({ state, lights }: StateProps): ReactNode {
  const { x, y, width, height, id, type } = state;
  const isGroup = type === 'compound' || type === 'parallel';
  const isActive = lights.active.has(id);
  const isLit = isActive || lights.passed.has(id);
  const isFilled = isActive && !isGroup;
  const isMarked = id === lights.chosen || lights.covered?.has(id);
  const inset = { x: x + FINAL_INSET, y: y + FINAL_INSET };
  const inner = { ...inset, width: width - 2 * FINAL_INSET, height: height - 2 * FINAL_INSET };
  const background = isGroup ? INK.group : INK.state;
  return (
    <g data-state={id} data-choose={id} data-active={isActive || undefined}>
      {lights === UNLIT && <title>{state.description}</title>}
      <rect
        {...{ x, y, width, height }}
        rx={type === 'history' ? height / 2 : CORNER}
        fill={isFilled ? INK.lit : background}
        stroke={strokeOf(id, isLit, lights)}
        strokeWidth={(isLit && !isGroup) || isMarked ? THICK : THIN}
        strokeDasharray={state.isRegion || type === 'history' ? '6 4' : undefined}
      />
      {type === 'final' && (
        <rect
          {...inner}
          rx={CORNER - FINAL_INSET}
          fill="none"
          stroke={isFilled ? INK.onLit : INK.line}
        />
      )}
    </g>
  );
}

/** Drawn over the arrows, which may cross a group's heading. */
function Name({ state, lights }: StateProps): ReactNode {
  const isGroup = state.type === 'compound' || state.type === 'parallel';
  const litColour = isGroup ? INK.lit : INK.onLit;
  return (
    <text
      data-choose={state.id}
      x={state.x + (isGroup ? METRICS.padding : state.width / 2)}
      y={state.y + METRICS.stateHeight / 2}
      textAnchor={isGroup ? 'start' : 'middle'}
      fill={lights.active.has(state.id) ? litColour : INK.text}
      stroke={isGroup ? INK.paper : undefined}
      strokeWidth={isGroup ? 2 * THICK : undefined}
    >
      {state.name}
    </text>
  );
}

interface ArrowProps {
  readonly arrow: Arrow;
  readonly isTaken: boolean;
  readonly lights: Lights;
}

function Line({ arrow, isTaken, lights }: ArrowProps): ReactNode {
  const isCovered = isAmong(arrow, lights.covered);
  return (
    <polyline
      data-transition={arrow.id}
      data-taken={isTaken || undefined}
      points={arrow.points.map(({ x, y }) => `${x},${y}`).join(' ')}
      data-covered-by-tests={isCovered || undefined}
      stroke={isCovered && !isTaken ? INK.covered : strokeOf(arrow.id, isTaken, lights)}
      strokeWidth={isTaken || isCovered || arrow.id === lights.chosen ? THICK : THIN}
      markerEnd={isTaken ? 'url(#head-lit)' : 'url(#head-line)'}
    />
  );
}

function Label({ arrow, isTaken, lights }: ArrowProps): ReactNode {
  if (!arrow.label) return null;
  const { lines, ...box } = arrow.label;
  const isSendable = isAmong(arrow, lights.sendable);
  const firstY = box.y + (box.height - (lines.length - 1) * METRICS.lineHeight) / 2;
  return (
    <g
      data-choose={arrow.id.replace(':stays', '')}
      data-sendable={isSendable ? arrow.id : undefined}
    >
      <rect
        {...box}
        rx={CORNER / 2}
        fill={isSendable ? INK.sendable : INK.paper}
        stroke={isTaken || isSendable ? INK.lit : 'none'}
        strokeDasharray={isSendable ? '3 3' : undefined}
      />
      {lines.map((line, index) => {
        const colour = line.startsWith('[') ? INK.guard : INK.text;
        return (
          <text
            key={line}
            x={box.x + box.width / 2}
            y={firstY + index * METRICS.lineHeight}
            fill={isTaken ? INK.lit : colour}
          >
            {line}
          </text>
        );
      })}
    </g>
  );
}

interface PictureProps {
  readonly layout: Layout;
  readonly label: string;
  readonly lights?: Lights;
  readonly scale?: number;
}

export function Picture({ layout, label, lights = UNLIT, scale = 1 }: PictureProps): ReactNode {
  const { width, height, states, dots, arrows } = layout;
  const propsOf = (arrow: Arrow): ArrowProps => ({
    arrow,
    lights,
    isTaken: isAmong(arrow, lights.taken),
  });
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      role="img"
      aria-label={label}
      viewBox={`0 0 ${width} ${height}`}
      width={width * scale}
      height={height * scale}
      fontFamily={FONT}
      dominantBaseline="central"
    >
      {(['line', 'lit'] as const).map((ink) => (
        <marker
          key={ink}
          id={`head-${ink}`}
          markerUnits="userSpaceOnUse"
          markerWidth="9"
          markerHeight="10"
          refX="8"
          refY="5"
          orient="auto"
        >
          <path d="M0 0 9 5 0 10z" fill={INK[ink]} />
        </marker>
      ))}
      <rect width={width} height={height} fill={INK.paper} />
      {states.map((state) => (
        <State key={state.id} state={state} lights={lights} />
      ))}
      {dots.map((dot) => (
        <rect key={`${dot.x} ${dot.y}`} {...dot} rx={dot.width / 2} fill={INK.line} />
      ))}
      <g fill="none" strokeLinejoin="round">
        {arrows.map((arrow, index) => (
          <Line key={index} {...propsOf(arrow)} />
        ))}
      </g>
      <g fontSize={METRICS.labelSize} textAnchor="middle">
        {arrows.map((arrow, index) => (
          <Label key={index} {...propsOf(arrow)} />
        ))}
      </g>
      <g fontSize={METRICS.nameSize} fontWeight="bold" paintOrder="stroke">
        {states.map((state) => (
          <Name key={state.id} state={state} lights={lights} />
        ))}
      </g>
    </svg>
  );
}
