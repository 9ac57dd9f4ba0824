import type { EventObject } from 'xstate';
import { required } from '../../../machines/core/result.ts';
import type {
  Connect,
  Fault,
  Frame,
  Link,
  Message,
  Reply,
  Request,
  Sight,
  Update,
} from '../../../machines/host/protocol.ts';
import { unreadIn } from '../display/unread.ts';

/** Talks to a host in this process in turns: one request, then all that comes of it. */
export class ProgramLink {
  readonly #link: Link;
  #update: Update | undefined;
  #frame: Frame | undefined;
  /** All entries that have come, each once, and how many of them were in an answer. */
  readonly #entries: EventObject[] = [];
  #answered = 0;
  #log: EventObject[] = [];
  #reply: Reply | undefined;
  #fault: Fault | undefined;
  #wake = (): void => undefined;

  constructor(connect: Connect) {
    this.#link = connect((message) => this.#receive(message));
  }

  /** The log that goes with the latest frame's view. */
  get log(): readonly EventObject[] {
    return this.#log;
  }

  /** Waits until no computer is thinking. The frame has all the entries since the last answer. */
  async answer(request?: Request): Promise<Sight & { readonly reply?: Reply }> {
    this.#reply = undefined;
    if (request) this.#link.send(request);
    while (this.#update?.computer.type === 'thinking' && this.#fault === undefined) {
      await new Promise<void>((wake) => (this.#wake = wake));
    }
    if (this.#fault !== undefined) throw this.#fault.error;
    const frame = {
      ...required(this.#frame, 'a frame'),
      entries: this.#entries.slice(this.#answered),
    };
    this.#answered = this.#entries.length;
    return { update: required(this.#update, 'an update'), frame, reply: this.#reply };
  }

  close(): void {
    this.#link.close();
  }

  #receive(message: Message): void {
    if (message.type === 'update') {
      this.#update = message;
      this.#frame = message.frames.at(-1) ?? this.#frame;
      for (const { entries, replacesLog } of message.frames) {
        const fresh = replacesLog ? unreadIn(entries, this.#entries) : entries;
        for (const entry of fresh) this.#entries.push(entry);
        if (replacesLog) this.#log = [];
        for (const entry of entries) this.#log.push(entry);
      }
    } else if (message.type === 'fault') this.#fault = message;
    else if (message.type !== 'paged') this.#reply = message;
    this.#wake();
  }
}
