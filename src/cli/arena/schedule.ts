import type { Save } from '../../../machines/core/save.ts';
import type { Entrant } from '../bots/entrant.ts';
import type { SetupOptions } from '../setup/newGame.ts';

// What `simulate` and `tournament` give their threads to play, and what they get back.

/** What holds for every game of a run. */
export interface Contest extends Pick<SetupOptions, 'option'> {
  readonly game: string;
  readonly seed: string;
  readonly entrants: readonly Entrant[];
  readonly timeoutSeconds: number;
  readonly startupSeconds?: number;
  /** In a tournament a foul costs that game. Otherwise it ends the run. */
  readonly isTournament: boolean;
  readonly keepsSaves: boolean;
}

export interface Fixture {
  /** Its place in the run, from 0. */
  readonly number: number;
  readonly deal: number;
  /** Shared by the games of one grouping on one deal, whose luck cancels out. */
  readonly set: number;
}

/** Games in one seating, for which the bots are started afresh. So none of them meets a deal twice. */
export interface Batch {
  /** The entrants' indices by seat. */
  readonly seating: readonly number[];
  readonly rotations: number;
  readonly fixtures: readonly Fixture[];
}

/** How one entrant did in one game. */
export interface SeatResult {
  readonly entrant: number;
  /** In the game's measure, or in a tournament its score. */
  readonly result: number;
  readonly rank: number;
  readonly decisions: number;
  readonly ms: number;
  readonly foul?: { readonly reason: string; readonly printed: string };
}

export interface GameRecord extends Fixture {
  /** By seat. */
  readonly parts: readonly SeatResult[];
  readonly save?: Save;
}

export interface Schedule {
  readonly games: number;
  readonly batches: Iterator<Batch>;
}

/** Neither depends on the cores, so a bot with a memory plays alike on any number of them. */
const LEAST_BATCHES = 32;
const MOST_GAMES_IN_BATCH = 50;

function* batchesOf(
  groupings: readonly (readonly number[])[],
  deals: number,
  rotations: number,
): Generator<Batch> {
  const games = groupings.length * deals * rotations;
  const size = Math.min(Math.ceil(games / LEAST_BATCHES), MOST_GAMES_IN_BATCH);
  for (let first = 0; first < deals; first += size) {
    const dealt = Array.from({ length: Math.min(size, deals - first) }, (_, at) => first + at);
    for (const [index, grouping] of groupings.entries()) {
      for (let shift = 0; shift < rotations; shift++) {
        const seating = [...grouping.slice(shift), ...grouping.slice(0, shift)];
        const fixtures = dealt.map((deal) => {
          const set = index * deals + deal;
          return { number: set * rotations + shift, deal, set };
        });
        yield { seating, rotations, fixtures };
      }
    }
  }
}

/** Every grouping plays the same deals in every rotation, so `gamesEach` is rounded up. */
export function scheduleOf(
  groupings: readonly (readonly number[])[],
  gamesEach: number,
  rotations: number,
): Schedule {
  const deals = Math.ceil(gamesEach / rotations);
  const games = groupings.length * deals * rotations;
  return { games, batches: batchesOf(groupings, deals, rotations) };
}
