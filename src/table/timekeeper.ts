import { FLAG, timeControlOf } from '../../machines/core/clock.ts';
import type { Seat } from '../../machines/core/game.ts';
import type { Match } from '../../machines/core/match.ts';
import { MOVE, TAKEBACK } from '../../machines/core/takeback.ts';

const SECOND_MS = 1000;
const MINUTE_MS = 60 * SECOND_MS;

export interface Clock {
  /** Each seat's milliseconds, as they were when the running one last started. */
  readonly times: readonly number[];
  readonly running: { readonly seat: Seat; readonly since: number } | null;
}

/** Time is read off the wall clock and never counted in ticks, which a background tab drops. */
export function timesAt({ times, running }: Clock, now: number): number[] {
  return times.map((time, seat) =>
    seat === running?.seat ? Math.max(0, time - Math.max(0, now - running.since)) : time,
  );
}

/** Plays a match's moves against its clock, and keeps the times in its save. */
export class Timekeeper {
  readonly #match: Match;
  readonly #now: () => number;
  readonly #incrementMs: number;
  #clock: Clock | null;

  constructor(match: Match, now: () => number = Date.now) {
    const { players } = match.setup;
    const clock = timeControlOf(match.setup);
    const times = clock && (match.clocks ?? players.map(() => clock.minutes * MINUTE_MS));
    this.#match = match;
    this.#now = now;
    this.#incrementMs = (clock?.increment ?? 0) * SECOND_MS;
    this.#clock = times ? { times, running: null } : null;
    match.clocks = times;
  }

  /** Null in a game without one. */
  get clock(): Clock | null {
    return this.#clock;
  }

  /** Null while no clock runs. */
  get msToFlag(): number | null {
    const clock = this.#clock;
    return clock?.running ? (timesAt(clock, this.#now())[clock.running.seat] ?? null) : null;
  }

  /** The clock starts with the first move. A move that comes too late is a time-out. */
  play(text: string): ReturnType<Match['play']> {
    const mover = this.#match.toMove;
    const played = this.#match.play(this.msToFlag === 0 ? FLAG : text);
    if (!played.ok) return played;
    const kind = played.value[0]?.event.type;
    this.#restart(kind === MOVE || this.msToFlag !== null);
    if (kind === MOVE) this.#addIncrement(mover, 1);
    if (kind === TAKEBACK) this.#addIncrement(this.#match.toMove, -1);
    return played;
  }

  pause(): void {
    this.#restart(false);
  }

  resume(): void {
    this.#restart(this.#match.moves.length > 0);
  }

  /** Brings the times in the save up to now. */
  record(): void {
    this.#restart(this.msToFlag !== null);
  }

  #restart(runs: boolean): void {
    if (!this.#clock) return;
    const since = this.#now();
    const seat = this.#match.toMove;
    this.#set({
      times: timesAt(this.#clock, since),
      running: runs && seat !== null ? { seat, since } : null,
    });
  }

  /** A takeback returns the increment, but never costs a player their last second. */
  #addIncrement(seat: Seat | null, sign: 1 | -1): void {
    if (!this.#clock) return;
    const change = sign * this.#incrementMs;
    const times = this.#clock.times.map((time, index) =>
      index === seat ? Math.max(time + change, Math.min(time, SECOND_MS)) : time,
    );
    this.#set({ ...this.#clock, times });
  }

  #set(clock: Clock): void {
    this.#clock = clock;
    this.#match.clocks = clock.times;
  }
}

const SIXTY = 60;
const TENTHS_BELOW_MS = 10 * SECOND_MS;
const TENTH_MS = 100;

/** Such as `1:05:00`, `4:59` and, in the last seconds, `0:07.3`. */
export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / SECOND_MS);
  const minutes = Math.floor(seconds / SIXTY);
  const hours = Math.floor(minutes / SIXTY);
  const padded = (part: number): string => String(part % SIXTY).padStart(2, '0');
  if (hours > 0) return `${hours}:${padded(minutes)}:${padded(seconds)}`;
  const tenths = ms < TENTHS_BELOW_MS ? `.${Math.floor((ms % SECOND_MS) / TENTH_MS)}` : '';
  return `${minutes}:${padded(seconds)}${tenths}`;
}
