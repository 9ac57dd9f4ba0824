import { createInspector } from '@statelyai/inspect';
import type { AnyEventObject } from 'xstate';
import { hasTag } from '../../machines/core/game.ts';
import type { Match, Step } from '../../machines/core/match.ts';
import { revealsHidden } from './switches.ts';
import { watched } from './watched.ts';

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
let announced:
  { match: Match; actor: ReturnType<typeof actorFor>; sent: WeakSet<Step> } | undefined;
let actorCount = 0;

const inspector = createInspector(
  { send: (message) => popup?.postMessage(JSON.parse(JSON.stringify(message)), ADDRESS.origin) },
  { serializationDepthLimit: SERIALIZATION_DEPTH },
);

/** Stands in for the actor, so that the package never holds the real context. */
function actorFor({ game }: Match): Exclude<Parameters<typeof inspector.actor>[0], string> & {
  logic: unknown;
} {
  return {
    sessionId: `${game.id}:${++actorCount}`,
    logic: game.machine,
    send: () => undefined,
    getSnapshot: () => undefined,
  };
}

function snapshotOf(
  { game }: Match,
  { snapshot }: Step,
): { status: 'active'; value: unknown; context: unknown } {
  const context: unknown = revealsHidden.get()
    ? snapshot.context
    : game.observe(snapshot, 'nobody');
  return { status: 'active', value: snapshot.value, context };
}

/** A move is public. The start carries the seed, and its setup may stack the cards. */
function eventOf(match: Match, { event, snapshot }: Step): AnyEventObject {
  if (event.type !== 'start' || hasTag(snapshot, 'setup') || revealsHidden.get()) return event;
  return { type: event.type, setup: { players: match.setup.players } };
}

function update(): void {
  const { match, trail = [] } = watched.get() ?? {};
  const [first] = trail;
  if (!isConnected || !match || !first) return;
  if (announced?.match !== match) {
    announced = { match, actor: actorFor(match), sent: new WeakSet() };
    inspector.actor(announced.actor, snapshotOf(match, first));
  }
  const { actor, sent } = announced;
  for (const [index, step] of trail.entries()) {
    if (sent.has(step)) continue;
    sent.add(step);
    const event = eventOf(match, step);
    if (step.event !== trail[index - 1]?.event) inspector.event(actor, event);
    inspector.snapshot(actor, snapshotOf(match, step), { event });
  }
}

function startOver(): void {
  announced = undefined;
  update();
}

addEventListener('message', ({ source, origin, data }: MessageEvent<{ type?: unknown } | null>) => {
  if (source !== popup || origin !== ADDRESS.origin || data?.type !== HANDSHAKE) return;
  isConnected = true;
  startOver();
});
watched.subscribe(update);
revealsHidden.subscribe(startOver);

/** False if the browser blocked the window. */
export function openWindow(): boolean {
  isConnected = false;
  popup = open(ADDRESS, 'xstateinspector', 'popup,width=1100,height=800');
  return popup !== null;
}
