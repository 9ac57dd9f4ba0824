import * as v from 'valibot';
import { Subprocess } from '../io/Subprocess.ts';
import { lineOrFoul, READY_MS, type BotOptions, type Driver, type Turn } from './driver.ts';
import {
  commandFor,
  readCall,
  readOption,
  type EngineCall,
  type EngineOption,
} from './uciOptions.ts';

const positionSchema = v.object({
  reversible: v.object({ fen: v.string(), moves: v.array(v.string()) }),
});

/** A count of nodes makes the game repeat on any machine. The time is for an engine that ignores it. */
const USUAL_SEARCH = { nodes: 50_000, mostMs: 1000, shareOfLimit: 0.5 };
/** What the answer's way to a server may take. */
const LAG_MS = 100;
const SCORE = /\bscore (?:cp|mate) (-?\d+)/;
const SIDE_LINE = /\bmultipv (?!1\b)/;

function positionOf({ known }: Turn): string {
  // With the moves that could still repeat, it sees a draw coming.
  const { fen, moves } = v.parse(positionSchema, known.seen).reversible;
  return ['position fen', fen, ...(moves.length > 0 ? ['moves', ...moves] : [])].join(' ');
}

function searchOf({ clock, limitMs, timeLeftMs }: Turn, limits: readonly string[]): string {
  const { nodes, mostMs, shareOfLimit } = USUAL_SEARCH;
  if (clock) {
    const [white, black] = clock.left.map((left) => Math.max(1, Math.floor(left - LAG_MS)));
    const increments = `winc ${clock.incrementMs} binc ${clock.incrementMs}`;
    const needsCap = limitMs < Infinity && !limits.some((limit) => limit.startsWith('movetime'));
    const cap = needsCap ? [`movetime ${Math.ceil(shareOfLimit * limitMs)}`] : [];
    return [`go wtime ${white} btime ${black}`, increments, ...limits, ...cap].join(' ');
  }
  if (limits.length > 0) return ['go', ...limits].join(' ');
  return `go nodes ${nodes} movetime ${Math.ceil(Math.min(mostMs, shareOfLimit * timeLeftMs))}`;
}

/** A chess engine that speaks the Universal Chess Interface. */
export class Engine implements Driver {
  readonly program: Subprocess;
  readonly #call: EngineCall;
  readonly #offered: EngineOption[] = [];
  #isGreeted = false;
  /** The word of the line that is waited for. */
  #awaited = '';
  /** Its latest, for the side to move. */
  #score: number | undefined;

  constructor(command: readonly string[], { echoes }: BotOptions) {
    this.#call = readCall(command);
    this.program = new Subprocess(this.#call.command, {
      echoes,
      isAnswer: (line) => this.#hear(line.replaceAll(/\s+/g, ' ')),
    });
  }

  async prepare(): Promise<void> {
    if (!this.#isGreeted) {
      await this.#send('uci', 'uciok', READY_MS);
      for (const option of this.#call.options) this.program.tell(commandFor(option, this.#offered));
      this.#isGreeted = true;
    }
    this.program.tell('ucinewgame');
    await this.#send('isready', 'readyok', READY_MS);
  }

  /** The protocol knows no offers and claims. It declines a draw, and claims one unless it is ahead. */
  async ask(turn: Turn): Promise<string> {
    if (turn.legal.includes('decline')) return 'decline';
    this.#score = undefined;
    this.program.tell(positionOf(turn));
    const search = searchOf(turn, this.#call.limits);
    const [move = ''] = await this.#send(search, 'bestmove', turn.limitMs);
    const isAhead = (this.#score ?? 1) > 0;
    return turn.legal.includes('claim') && !isAhead ? 'claim' : move;
  }

  /** Gives the words that follow the awaited one. */
  async #send(command: string, awaited: string, limitMs: number): Promise<string[]> {
    this.#awaited = awaited;
    const answer = lineOrFoul(await this.program.ask(command, limitMs)).split(/\s+/);
    return answer.slice(answer.indexOf(awaited) + 1);
  }

  /** An unknown word is skipped, and the rest of its line still counts. */
  #hear(line: string): boolean {
    const first = line
      .split(' ')
      .find((word) => ['id', 'option', 'info', this.#awaited].includes(word));
    const option = first === 'option' && !this.#isGreeted ? readOption(line) : undefined;
    if (option) this.#offered.push(option);
    const [, score] = (first === 'info' && !SIDE_LINE.test(line) && SCORE.exec(line)) || [];
    if (score !== undefined) this.#score = Number(score);
    if (first !== this.#awaited) return false;
    this.#awaited = '';
    return true;
  }
}
