import { createActor, type Actor } from 'xstate';
import { fail, ok, type Result } from '../core/result.ts';
import { endOf, type Course } from './attempt.ts';
import type { HostInput } from './context.ts';
import { framesOf, stillFrame, type Audience } from './frames.ts';
import { hostMachine, type HostSnapshot } from './machine.ts';
import type {
  Access,
  Connect,
  Frame,
  Link,
  Message,
  Play,
  Request,
  RequestProblem,
  Update,
} from './protocol.ts';
import { activityOf, updateOf } from './update.ts';

export type Host = Actor<typeof hostMachine>;

/** A host that is yet to be started. */
export function createHost(input: HostInput): Host {
  return createActor(hostMachine, { input, clock: input.time });
}

function signatureOf({ clock, computer }: Pick<Update, 'clock' | 'computer'>): string {
  return [clock?.running, clock?.isPaused, computer.type].join();
}

/** A link in this process. It turns what the host announces into what its seats may see. */
class LocalLink implements Link {
  readonly #host: Host;
  /** The host knows a link by this very object. */
  readonly #link: Access;
  readonly #receive: (message: Message) => void;
  readonly #subscriptions: readonly { unsubscribe(): void }[];
  #audience: Audience;
  /** What the link has yet to be shown. */
  readonly #courses: Course[];
  #told: { readonly version: number; readonly signature: string } | null = null;

  constructor(host: Host, access: Access, receive: (message: Message) => void) {
    this.#host = host;
    this.#link = { ...access };
    this.#receive = receive;
    this.#audience = { ...access, seesHidden: false };
    this.#courses = [[host.getSnapshot().context.match]];
    this.#subscriptions = [
      host.on('advanced', ({ course }) => this.#courses.push(course)),
      host.on('replied', ({ link, reply }) => link === this.#link && receive(reply)),
      host.subscribe({
        next: (snapshot) => this.#tell(snapshot),
        error: (error) => receive({ type: 'fault', detail: String(error) }),
      }),
    ];
    host.send({ type: 'attach', link: this.#link });
  }

  send(request: Request): void {
    if (request.type === 'disclose') this.#disclose(request.isOn);
    else this.#host.send({ ...request, link: this.#link });
  }

  close(): void {
    for (const subscription of this.#subscriptions) subscription.unsubscribe();
    if (this.#host.getSnapshot().status === 'active') {
      this.#host.send({ type: 'detach', link: this.#link });
    }
  }

  #disclose(isOn: boolean): void {
    const seesHidden = isOn && this.#link.isTrusted;
    if (seesHidden === this.#audience.seesHidden) return;
    this.#audience = { ...this.#audience, seesHidden };
    if (!this.#told) return;
    const snapshot = this.#host.getSnapshot();
    const { match } = snapshot.context;
    this.#sendUpdate(snapshot, [stillFrame([match], this.#audience, match.version)]);
  }

  #tell(snapshot: HostSnapshot): void {
    if (!snapshot.context.links.includes(this.#link)) return;
    const courses = this.#courses.splice(0);
    if (!this.#told) {
      this.#sendUpdate(snapshot, [stillFrame(courses.flat(), this.#audience)]);
      return;
    }
    if (courses.length === 0 && signatureOf(activityOf(snapshot)) === this.#told.signature) return;
    let { version } = this.#told;
    const frames: Frame[] = [];
    for (const course of courses) {
      frames.push(...framesOf(course, this.#audience, version));
      version = course.at(-1)?.version ?? version;
    }
    this.#sendUpdate(snapshot, frames);
  }

  #sendUpdate(snapshot: HostSnapshot, frames: readonly Frame[]): void {
    const { match } = snapshot.context;
    const activity = activityOf(snapshot);
    this.#told = { version: match.version, signature: signatureOf(activity) };
    this.#receive(updateOf(match, this.#link, frames, activity));
  }
}

export function linkTo(host: Host, access: Access): Connect {
  return (receive) => new LocalLink(host, access, receive);
}

/** Makes one move with no link to watch it. The version is that of the stored move. */
export function submit(
  host: Host,
  access: Access,
  play: Play,
): Promise<Result<number, RequestProblem>> {
  return new Promise((resolve) => {
    const own = { ...access };
    const settle = (result: Result<number, RequestProblem>): void => {
      for (const subscription of subscriptions) subscription.unsubscribe();
      resolve(result);
    };
    const giveUp = (): void => settle(fail({ type: 'notStored' }));
    if (host.getSnapshot().status !== 'active') return resolve(fail({ type: 'notStored' }));
    const subscriptions = [
      host.on('advanced', ({ link, course }) => link === own && settle(ok(endOf(course).version))),
      host.on('replied', ({ link, reply }) => {
        if (link === own && reply.type === 'refused') settle(fail(reply.problem));
      }),
      host.subscribe({ error: giveUp, complete: giveUp }),
    ];
    host.send({ type: 'play', ...play, link: own });
  });
}

/** A host of its own for each link, which lives as long as the link does. */
export function privateHost(
  input: HostInput,
  access: Access,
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
