import { SECOND_MS } from '../../../machines/core/units.ts';
import { Subprocess } from '../io/Subprocess.ts';
import type { Comparer, Mismatch } from './compare.ts';
import { inputLineOf, type Step } from './steps.ts';

/** A program may have to be compiled before it answers its first line. */
const START_UP_FACTOR = 2;
/** How long a line that follows an answer unasked may take. */
const EXTRA_LINE_MS = SECOND_MS / 10;

/** The steps of one game, up to the first that was answered wrongly. */
export interface Failed {
  readonly steps: readonly Step[];
  readonly mismatch: Mismatch;
  readonly stderr: string;
}

/** Sends games to a program, which it starts again after a crash. */
export class Examiner {
  readonly #command: readonly string[];
  readonly #comparer: Comparer;
  readonly #limitMs: number;
  #program: Subprocess | undefined;

  constructor(command: readonly string[], comparer: Comparer, limitMs: number) {
    this.#command = command;
    this.#comparer = comparer;
    this.#limitMs = limitMs;
  }

  async send(game: Iterable<Step>): Promise<Failed | undefined> {
    const steps: Step[] = [];
    for (const step of game) {
      steps.push(step);
      const limitMs = this.#limitMs * (this.#program ? 1 : START_UP_FACTOR);
      const program = (this.#program ??= new Subprocess(this.#command));
      const answer = await program.ask(JSON.stringify(inputLineOf(step)), limitMs);
      const mismatch = answer.ok ? this.#comparer.compare(step, answer.value) : answer.problem;
      if (!mismatch) continue;
      if (!('sides' in mismatch)) this.stop();
      return { steps, mismatch, stderr: program.stderr };
    }
    return undefined;
  }

  /** A line too many makes every later answer seem wrong. */
  async extraLine(): Promise<string | undefined> {
    const line = await this.#program?.nextLine(EXTRA_LINE_MS);
    return line?.ok ? line.value : undefined;
  }

  stop(): void {
    this.#program?.stop();
    this.#program = undefined;
  }
}
