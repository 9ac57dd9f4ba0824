import { createInspector } from '@statelyai/inspect';
import type { AnyEventObject } from 'xstate';
import type { Frame, TracedStep } from '../../machines/host/protocol.ts';
import { recordings } from './recording.ts';
import { revealsHidden } from './switches.ts';
import { watched, type Watched } from './watched.ts';

// The package builds the protocol's messages. It is fed by hand and has an adapter of ours, since
// its own would send hands and deck, skip passing states, and forget the chart after 200 events.

const ADDRESS = new URL(
  import.meta.env.VITE_INSPECTOR_URL ?? 'https://stately.ai/inspect',
  location.href,
);
const HANDSHAKE = '@statelyai.connected';
/** The default of 10 cuts nested charts short. */
const SERIALIZATION_DEPTH = 100;

let popup: Window | null = null;
let isConnected = false;
let announced: { sitting: unknown; actor: StandIn; sent: WeakSet<Frame> } | undefined;
let latestEvent: AnyEventObject = { type: 'xstate.init' };
let actorCount = 0;

const inspector = createInspector(
  { send: (message) => popup?.postMessage(JSON.parse(JSON.stringify(message)), ADDRESS.origin) },
  { serializationDepthLimit: SERIALIZATION_DEPTH },
);

type StandIn = Exclude<Parameters<typeof inspector.actor>[0], string> & { logic: unknown };

/** The game's actor is with the host, so the package gets one that only has the chart. */
function standInFor({ id, machine }: Watched['game']): StandIn {
  return {
    sessionId: `${id}:${++actorCount}`,
    logic: machine,
    send: () => undefined,
    getSnapshot: () => undefined,
  };
}

type Snapshot = { status: 'active'; value: unknown; context: unknown };

function stateAt(step: TracedStep | undefined, context: unknown = {}): Snapshot {
  return { status: 'active', value: step?.state, context };
}

function snapshotOf({ seen, trace }: Frame, step: TracedStep | undefined): Snapshot {
  const { onlooker = seen, context = onlooker } = trace ?? {};
  return stateAt(step, revealsHidden.get() ? context : onlooker);
}

/** A start that was traced while hidden cards were shown still holds the seed. */
function withoutSecrets(event: AnyEventObject): AnyEventObject {
  return 'seed' in event && !revealsHidden.get() ? { type: event.type } : event;
}

function sendTrace(actor: StandIn, frame: Frame): void {
  for (const step of frame.trace?.steps ?? []) {
    if (step.event) {
      latestEvent = withoutSecrets(step.event);
      inspector.event(actor, latestEvent);
    }
    inspector.snapshot(actor, snapshotOf(frame, step), { event: latestEvent });
  }
}

function update(): void {
  const { game, sitting, trail = [] } = watched.get() ?? {};
  const [first] = trail;
  if (!isConnected || !game || !first) return;
  if (!announced || announced.sitting !== sitting) {
    announced = { sitting, actor: standInFor(game), sent: new WeakSet() };
    latestEvent = { type: 'xstate.init' };
    inspector.actor(announced.actor, snapshotOf(first, first.trace?.steps[0]));
  }
  const { actor, sent } = announced;
  for (const frame of trail.filter((each) => !sent.has(each))) {
    sent.add(frame);
    sendTrace(actor, frame);
  }
}

/** By each actor beside the game's: its stand-in, and the latest step that was sent. */
let announcedBeside = new WeakMap<object, { readonly standIn: StandIn; sent?: TracedStep }>();

function updateBeside(): void {
  for (const { actor, machine, steps } of isConnected ? recordings.get() : []) {
    const known = announcedBeside.get(actor);
    const entry = known ?? { standIn: standInFor({ id: machine.id, machine }), sent: steps.at(-1) };
    if (!known) inspector.actor(entry.standIn, stateAt(entry.sent));
    for (const step of steps.slice(steps.findIndex((each) => each === entry.sent) + 1)) {
      if (step.event) inspector.event(entry.standIn, step.event);
      inspector.snapshot(entry.standIn, stateAt(step), { event: step.event ?? { type: '' } });
    }
    announcedBeside.set(actor, { ...entry, sent: steps.at(-1) });
  }
}

function startOver(): void {
  announced = undefined;
  announcedBeside = new WeakMap();
  update();
  updateBeside();
}

addEventListener('message', ({ source, origin, data }: MessageEvent<{ type?: unknown } | null>) => {
  if (source !== popup || origin !== ADDRESS.origin || data?.type !== HANDSHAKE) return;
  isConnected = true;
  startOver();
});
watched.subscribe(update);
recordings.subscribe(updateBeside);
revealsHidden.subscribe(startOver);

/** False if the browser blocked the window. */
export function openWindow(): boolean {
  isConnected = false;
  popup = open(ADDRESS, 'xstateinspector', 'popup,width=1100,height=800');
  return popup !== null;
}
