import { spawn, type ChildProcess } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { Readable, Writable } from 'node:stream';
import { fail, messageOf, ok, type Result } from '../../../machines/core/result.ts';
import { readLines } from './lines.ts';

/** Why a program gave no line. */
export type NoAnswer =
  | { readonly type: 'notStarted'; readonly reason: string }
  | { readonly type: 'ended'; readonly status: string }
  | { readonly type: 'silent'; readonly ms: number }
  | { readonly type: 'flood' };

export interface SubprocessOptions {
  /** What it prints beside its answers goes to our standard error too. */
  readonly echoes?: boolean;
  /** It talks on descriptor `SIDE_CHANNEL`, so that it may print what it likes. */
  readonly hasSideChannel?: boolean;
  /** Sees each line. One that is no answer is dropped. */
  isAnswer?(this: void, line: string): boolean;
}

export const SIDE_CHANNEL = 3;

const KEPT_OF_STDERR = 2000;
/** A program that prints without being asked is not read any further. */
const MOST_UNREAD = 100;
/** Timers overflow after some weeks. */
const LONGEST_WAIT_MS = 2 ** 31 - 1;
/** Windows has none, and itself ends a program with its parent. */
const HAS_GROUPS = process.platform !== 'win32';

/** Ends a group once our end of a pipe closes, which happens even if we are killed. */
function watchdogFor(group: number): ChildProcess {
  const script = `read line; kill -s KILL -- -${group}`;
  const watchdog = spawn('/bin/sh', ['-c', script], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  return watchdog.on('error', () => undefined);
}

/** Somebody else's program, which answers each line with one. */
export class Subprocess {
  readonly #child: ChildProcess;
  readonly #watchdog: ChildProcess | undefined;
  readonly #input: Writable | undefined;
  readonly #news = new EventEmitter();
  readonly #unread: Result<string, NoAnswer>[] = [];
  #stderr = '';
  #isStopped = false;

  constructor([command = '', ...args]: readonly string[], options: SubprocessOptions = {}) {
    const { echoes, hasSideChannel, isAnswer = () => true } = options;
    // In a group of its own, so that what it starts ends with it.
    const child = spawn(command, args, {
      detached: HAS_GROUPS,
      stdio: hasSideChannel ? ['ignore', 'pipe', 'pipe', 'pipe'] : 'pipe',
    });
    this.#child = child;
    this.#watchdog = HAS_GROUPS && child.pid !== undefined ? watchdogFor(child.pid) : undefined;
    process.on('exit', this.stop);

    const channel = child.stdio[SIDE_CHANNEL];
    const [input, output] = hasSideChannel ? [channel, channel] : [child.stdin, child.stdout];
    this.#input = input instanceof Writable ? input.on('error', () => undefined) : undefined;
    for (const printed of hasSideChannel ? [child.stdout, child.stderr] : [child.stderr]) {
      printed?.setEncoding('utf8').on('data', (text: string) => {
        this.#stderr = (this.#stderr + text).slice(-KEPT_OF_STDERR);
        if (echoes) process.stderr.write(text);
      });
    }
    this.#listen(output instanceof Readable ? output : Readable.from([]), isAnswer).then(
      (reason) => this.#add(fail(reason)),
      (error: unknown) => this.#add(fail({ type: 'notStarted', reason: messageOf(error) })),
    );
  }

  /** The end of what it has written there. */
  get stderr(): string {
    return this.#stderr;
  }

  get isRunning(): boolean {
    return this.#child.exitCode === null && this.#child.signalCode === null;
  }

  /** A line that it has printed since its last answer. */
  get unasked(): string | undefined {
    const [first] = this.#unread;
    return first?.ok ? first.value : undefined;
  }

  tell(line: string): void {
    this.#input?.write(`${line}\n`);
  }

  ask(line: string, limitMs: number): Promise<Result<string, NoAnswer>> {
    this.tell(line);
    return this.nextLine(limitMs);
  }

  async nextLine(limitMs: number): Promise<Result<string, NoAnswer>> {
    if (this.#unread.length === 0) {
      const timer = setTimeout(() => this.#news.emit('news'), Math.min(limitMs, LONGEST_WAIT_MS));
      await once(this.#news, 'news');
      clearTimeout(timer);
    }
    return this.#unread.shift() ?? fail({ type: 'silent', ms: limitMs });
  }

  readonly stop = (): void => {
    if (this.#isStopped) return;
    this.#isStopped = true;
    process.off('exit', this.stop);
    this.#killGroup();
    this.#watchdog?.kill('SIGKILL');
    for (const stream of this.#child.stdio) stream?.destroy();
  };

  #killGroup(): void {
    const { pid } = this.#child;
    try {
      if (pid !== undefined) process.kill(HAS_GROUPS ? -pid : pid, 'SIGKILL');
    } catch {
      // It has ended by itself.
    }
  }

  async #listen(output: Readable, isAnswer: (line: string) => boolean): Promise<NoAnswer> {
    await once(this.#child, 'spawn');
    // What it has started would hold its output open.
    this.#child.once('exit', () => this.#killGroup());
    const closed = once(this.#child, 'close');
    try {
      for await (const line of readLines(output)) {
        if (line === null || this.#unread.length > MOST_UNREAD) return { type: 'flood' };
        const text = line.trim();
        if (text !== '' && isAnswer(text)) this.#add(ok(text));
      }
    } catch {
      // A channel breaks if its program ends with a line unread.
    }
    const [code, signal] = await closed;
    return { type: 'ended', status: String(signal ?? code) };
  }

  #add(news: Result<string, NoAnswer>): void {
    this.#unread.push(news);
    this.#news.emit('news');
  }
}
