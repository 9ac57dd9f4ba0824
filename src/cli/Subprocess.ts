import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { fail, messageOf, ok, type Result } from '../../machines/core/result.ts';
import { readLines } from './lines.ts';

/** Why a program gave no line. */
export type Trouble =
  | { readonly type: 'notStarted'; readonly reason: string }
  | { readonly type: 'ended'; readonly status: string }
  | { readonly type: 'silent'; readonly ms: number }
  | { readonly type: 'flood' };

const KEPT_OF_STDERR = 2000;
/** A program that prints without being asked is not read any further. */
const MOST_UNREAD = 100;

/** Somebody else's program, which answers each line with one. */
export class Subprocess {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #news = new EventEmitter();
  readonly #unread: Result<string, Trouble>[] = [];
  #stderr = '';

  constructor([command = '', ...args]: readonly string[]) {
    // In a group of its own, so that what it starts ends with it.
    this.#child = spawn(command, args, { detached: process.platform !== 'win32' });
    process.on('exit', this.stop);
    this.#child.stdin.on('error', () => undefined);
    this.#child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.#stderr = (this.#stderr + text).slice(-KEPT_OF_STDERR);
    });
    this.#listen().then(
      (trouble) => this.#add(fail(trouble)),
      (error: unknown) => this.#add(fail({ type: 'notStarted', reason: messageOf(error) })),
    );
  }

  /** The end of what it has written there. */
  get stderr(): string {
    return this.#stderr;
  }

  ask(line: string, limitMs: number): Promise<Result<string, Trouble>> {
    this.#child.stdin.write(`${line}\n`);
    return this.nextLine(limitMs);
  }

  async nextLine(limitMs: number): Promise<Result<string, Trouble>> {
    if (this.#unread.length === 0) {
      const timer = setTimeout(() => this.#news.emit('news'), limitMs);
      await once(this.#news, 'news');
      clearTimeout(timer);
    }
    return this.#unread.shift() ?? fail({ type: 'silent', ms: limitMs });
  }

  readonly stop = (): void => {
    process.off('exit', this.stop);
    const { pid, stdin, stdout, stderr } = this.#child;
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
    try {
      if (pid !== undefined) process.kill(process.platform === 'win32' ? pid : -pid, 'SIGKILL');
    } catch {
      // It has ended by itself.
    }
  };

  async #listen(): Promise<Trouble> {
    await once(this.#child, 'spawn');
    const closed = once(this.#child, 'close');
    for await (const line of readLines(this.#child.stdout)) {
      if (line === null || this.#unread.length > MOST_UNREAD) return { type: 'flood' };
      if (line.trim() !== '') this.#add(ok(line.trim()));
    }
    const [code, signal] = await closed;
    return { type: 'ended', status: String(signal ?? code) };
  }

  #add(news: Result<string, Trouble>): void {
    this.#unread.push(news);
    this.#news.emit('news');
  }
}
