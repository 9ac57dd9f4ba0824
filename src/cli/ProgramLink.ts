import type { EventObject } from 'xstate';
import { present } from '../../machines/core/result.ts';
import type {
  Connect,
  Frame,
  Link,
  Message,
  Reply,
  Request,
  Sight,
  Update,
} from '../../machines/host/protocol.ts';

/** Talks to a host in this process in turns: one request, then all that comes of it. */
export class ProgramLink {
  readonly #link: Link;
  #update: Update | undefined;
  #frame: Frame | undefined;
  #entries: EventObject[] = [];
  #reply: Reply | undefined;
  #fault: string | undefined;
  #wake = (): void => undefined;

  constructor(connect: Connect) {
    this.#link = connect((message) => this.#receive(message));
  }

  /** Waits until no computer is thinking. The frame has all the entries since the last answer. */
  async answer(request?: Request): Promise<Sight & { readonly reply?: Reply }> {
    this.#reply = undefined;
    if (request) this.#link.send(request);
    while (this.#update?.computer.type === 'thinking' && this.#fault === undefined) {
      await new Promise<void>((wake) => (this.#wake = wake));
    }
    if (this.#fault !== undefined) throw new Error(this.#fault);
    const frame = { ...present(this.#frame, 'a frame'), entries: this.#entries };
    this.#entries = [];
    return { update: present(this.#update, 'an update'), frame, reply: this.#reply };
  }

  close(): void {
    this.#link.close();
  }

  #receive(message: Message): void {
    if (message.type === 'update') {
      this.#update = message;
      this.#frame = message.frames.at(-1) ?? this.#frame;
      this.#entries = this.#entries.concat(message.frames.flatMap(({ entries }) => entries));
    } else if (message.type === 'fault') this.#fault = message.detail;
    else this.#reply = message;
    this.#wake();
  }
}
