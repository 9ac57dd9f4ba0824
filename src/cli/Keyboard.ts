import { createInterface, type Interface } from 'node:readline';

/** Reads what the players type. The end of input and Ctrl-C both close it. */
export class Keyboard {
  /** Whether people are at it, and not a script. */
  readonly isLive = process.stdin.isTTY && process.stdout.isTTY;
  isClosed = false;
  wasInterrupted = false;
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
      this.#reader.close();
    };
    this.#reader = createInterface(options);
    this.#reader.on('line', (line) => {
      this.#typed.push(line);
      this.#wake();
    });
    this.#reader.on('close', () => {
      this.isClosed = true;
      this.#wake();
    });
    this.#reader.on('SIGINT', interrupt);
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, interrupt);
  }

  /** The end of a script's input is no reason to stop the computer players. */
  get hasBeenLeft(): boolean {
    return this.wasInterrupted || (this.isLive && this.isClosed);
  }

  /** Null once it is closed. Undefined if `patienceMs` passes first. */
  async ask(prompt: string, patienceMs: number | null = null): Promise<string | null | undefined> {
    if (this.isClosed) process.stdout.write(prompt);
    else {
      this.#reader.setPrompt(prompt);
      this.#reader.prompt();
    }
    let timer: NodeJS.Timeout | undefined;
    if (this.#typed.length === 0 && !this.isClosed) {
      await new Promise<void>((wake) => {
        this.#wake = wake;
        if (patienceMs !== null) timer = setTimeout(wake, patienceMs);
      });
    }
    clearTimeout(timer);
    const line = this.#typed.shift();
    if (!this.isLive || line === undefined) process.stdout.write('\n');
    return line ?? (this.isClosed ? null : undefined);
  }

  forgetTypeAhead(): void {
    this.#typed = [];
  }

  close(): void {
    this.#reader.close();
  }
}
