import { createActor, type Actor } from 'xstate';
import type { Match } from '../core/match.ts';
import { assertPlayable } from '../core/playable.ts';
import type { LocalAccess } from './access.ts';
import { endOf, type Positions } from './attempt.ts';
import type { HostInput } from './context.ts';
import { showAnew, showPositions, showFirst, type Showing } from './audience.ts';
import { logPageOf, type Audience } from './frames.ts';
import { hostMachine, type HostSnapshot } from './machine.ts';
import type { Connect, Frame, Link, Message, Paged, Request, Update } from './protocol.ts';
import { activityOf, updateOf } from './update.ts';

export type Host = Actor<typeof hostMachine>;

/** A host that is yet to be started. */
export function createHost(input: HostInput): Host {
  return createActor(hostMachine, { input, clock: input.time });
}

function signatureOf({ clock, computer }: Pick<Update, 'clock' | 'computer'>): string {
  return [clock?.running, clock?.isPaused, computer.type].join();
}

/** A move's update, worked out while the move is being stored. It holds for that audience only. */
interface Prepared {
  readonly positions: Positions;
  readonly before: Audience;
  readonly after: Audience;
  readonly update: Update;
}

function prepare(positions: Positions, before: Audience, since: number): Prepared {
  const match = endOf(positions);
  const { frames, audience: after } = showPositions(positions, before, since);
  assertPlayable(match);
  return { positions, before, after, update: updateOf(match, after, frames) };
}

function positionsBeingStored({ value, context }: HostSnapshot): Positions | undefined {
  const outcome = value.match === 'storing' ? context.attempt?.outcome : undefined;
  return outcome?.ok ? outcome.value : undefined;
}

/** A link in this process. It turns what the host announces into what its seats may see. */
class LocalLink implements Link {
  readonly #host: Host;
  /** The host knows a link by this very object. */
  readonly #link: LocalAccess;
  readonly #receive: (message: Message) => void;
  readonly #subscriptions: readonly { unsubscribe(): void }[];
  #audience: Audience;
  /** What the link has yet to be shown. */
  readonly #untold: Positions[];
  #told: { readonly version: number; readonly signature: string } | null = null;
  #prepared: Prepared | undefined;
  #hasFailed = false;

  constructor(host: Host, access: LocalAccess, receive: (message: Message) => void) {
    this.#host = host;
    this.#link = { ...access };
    this.#receive = receive;
    this.#audience = { ...access, seesHidden: false };
    this.#untold = [[host.getSnapshot().context.match]];
    this.#subscriptions = [
      host.on('advanced', ({ positions }) => this.#untold.push(positions)),
      host.on('replied', ({ link, reply }) => link === this.#link && receive(reply)),
      host.subscribe({
        next: (snapshot) =>
          this.#guard(() => {
            this.#tell(snapshot);
            this.#prepare(snapshot);
          }),
        error: (error) => receive({ type: 'fault', error }),
      }),
    ];
    host.send({ type: 'attach', link: this.#link });
  }

  send(request: Request): void {
    const { holder, seesHidden } = this.#audience;
    const { type } = request;
    if (type === 'disclose') {
      if (request.isOn !== seesHidden) this.#showAnew({ seesHidden: request.isOn });
    } else if (holder && (type === 'uncover' || type === 'lookAway')) {
      this.#showAnew({ holder: { ...holder, isCovered: type === 'lookAway' } });
      // The host saves the times.
      if (type === 'lookAway') this.#host.send({ type, link: this.#link });
    } else if (type === 'older') void this.#sendPage(request.before);
    else this.#host.send({ ...request, link: this.#link });
  }

  close(): void {
    for (const subscription of this.#subscriptions) subscription.unsubscribe();
    if (this.#host.getSnapshot().status === 'active') {
      this.#host.send({ type: 'detach', link: this.#link });
    }
  }

  /** A game that cannot show itself to this link ends the link, and no other. */
  #guard(task: () => void): void {
    try {
      if (!this.#hasFailed) task();
    } catch (error) {
      this.#hasFailed = true;
      this.#receive({ type: 'fault', error });
    }
  }

  #showAnew(change: Partial<Audience>): void {
    this.#audience = { ...this.#audience, ...change };
    if (!this.#told) return;
    const snapshot = this.#host.getSnapshot();
    const { match } = snapshot.context;
    this.#guard(() => this.#sendUpdate(snapshot, this.#take(showAnew(match, this.#audience))));
  }

  async #sendPage(before: number): Promise<void> {
    const { match } = this.#host.getSnapshot().context;
    // Whose log it is may change during the wait.
    const pageOf = (source: Match): Paged['page'] =>
      logPageOf(source, before, this.#audience.readers ?? []);
    const page = pageOf(match) ?? (await match.past?.complete(match).then(pageOf, () => undefined));
    this.#receive({ type: 'paged', before, page });
  }

  #tell(snapshot: HostSnapshot): void {
    if (!snapshot.context.links.includes(this.#link)) return;
    const untold = this.#untold.splice(0);
    if (!this.#told) {
      this.#sendUpdate(snapshot, this.#take(showFirst(untold.flat(), this.#audience)));
      return;
    }
    if (untold.length === 0 && signatureOf(activityOf(snapshot)) === this.#told.signature) return;
    const prepared = this.#prepared;
    const isPrepared = untold.length === 1 && untold[0] === prepared?.positions;
    if (isPrepared && prepared?.before === this.#audience) {
      this.#audience = prepared.after;
      this.#deliver(snapshot, prepared.update);
      return;
    }
    let { version } = this.#told;
    const frames: Frame[] = [];
    for (const positions of untold.filter(({ length }) => length > 0)) {
      frames.push(...this.#take(showPositions(positions, this.#audience, version)));
      ({ version } = endOf(positions));
    }
    this.#sendUpdate(snapshot, frames);
  }

  /** Works out the update while the move is being stored. It is sent only once that is done. */
  #prepare(snapshot: HostSnapshot): void {
    const positions = positionsBeingStored(snapshot);
    if (!this.#told || positions === this.#prepared?.positions) return;
    this.#prepared = positions && prepare(positions, this.#audience, this.#told.version);
  }

  #take({ frames, audience }: Showing): readonly Frame[] {
    this.#audience = audience;
    return frames;
  }

  #sendUpdate(snapshot: HostSnapshot, frames: readonly Frame[]): void {
    const { match } = snapshot.context;
    assertPlayable(match);
    this.#deliver(snapshot, updateOf(match, this.#audience, frames));
  }

  #deliver(snapshot: HostSnapshot, update: Update): void {
    const activity = activityOf(snapshot);
    this.#told = { version: update.version, signature: signatureOf(activity) };
    this.#receive({ ...update, ...activity });
  }
}

export function linkTo(host: Host, access: LocalAccess): Connect {
  return (receive) => new LocalLink(host, access, receive);
}

/** A host of its own for each link, which lives as long as the link does. */
export function privateHost(
  input: HostInput,
  access: LocalAccess,
  onCreated?: (host: Host) => void,
): Connect {
  return (receive) => {
    const host = createHost(input);
    onCreated?.(host);
    const link = linkTo(host, access)(receive);
    host.start();
    return {
      send: (request) => link.send(request),
      close() {
        link.close();
        host.stop();
      },
    };
  };
}
