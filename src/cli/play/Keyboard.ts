import { createInterface, type Interface } from 'node:readline';

/** Reads what the players type. The end of input and Ctrl-C both close it. */
export class Keyboard {
  /** Whether people are at it, and not a script. */
  readonly isLive = process.stdin.isTTY && process.stdout.isTTY;
  wasInterrupted = false;
  readonly #leaving = new AbortController();
  #isClosed = false;
  readonly #reader: Interface;
  #typed: string[] = [];
  #wake = (): void => undefined;

  constructor() {
    // No history: the arrow keys would show the next player what the last one tried.
    const options = {
      input: process.stdin,
      output: process.stdout,
      terminal: this.isLive,
      historySize: 0,
    };
    const interrupt = (): void => {
      this.wasInterrupted = true;
      this.#typed = [];
      this.#leaving.abort();
      this.#reader.close();
    };
    this.#reader = createInterface(options);
    this.#reader.on('line', (line) => {
      this.#typed.push(line);
      this.#wake();
    });
    this.#reader.on('close', () => {
      this.#isClosed = true;
      if (this.isLive) this.#leaving.abort();
      this.#wake();
    });
    this.#reader.on('SIGINT', interrupt);
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, interrupt);
  }

  /** The end of a script's input is no reason to stop the computer players. */
  get left(): AbortSignal {
    return this.#leaving.signal;
  }

  /** Null once it is closed. Undefined if `signal` ends the wait. */
  async ask(prompt: string, signal?: AbortSignal): Promise<string | null | undefined> {
    if (this.#isClosed) process.stdout.write(prompt);
    else {
      this.#reader.setPrompt(prompt);
      this.#reader.prompt();
    }
    if (this.#typed.length === 0 && !this.#isClosed && !signal?.aborted) {
      const wake = (): void => this.#wake();
      signal?.addEventListener('abort', wake);
      await new Promise<void>((resolve) => (this.#wake = resolve));
      signal?.removeEventListener('abort', wake);
    }
    const line = this.#typed.shift();
    if (!this.isLive || line === undefined) process.stdout.write('\n');
    return line ?? (this.#isClosed ? null : undefined);
  }

  /** Tells of each Enter that a person presses. Gives the way to stop. */
  onEnter(listener: () => void): () => void {
    if (this.isLive) this.#reader.on('line', listener);
    return () => void this.#reader.off('line', listener);
  }

  /** A script's lines all count, however early they came. So does the wish to save or to leave. */
  dropTypeAhead(): void {
    if (this.isLive) this.#typed = this.#typed.filter((line) => /^\s*(?:exit|save)\b/i.test(line));
  }

  close(): void {
    this.#reader.close();
  }
}
