import { sharesOfWin } from '../../../machines/core/measure.ts';
import type { Player } from '../../../machines/core/schema.ts';
import { standingIn } from './summarize.ts';
import type { Summary } from './summary.ts';

export interface Tally {
  readonly game: string;
  /** In alphabetical order, so that changing seats does not start a new tally. */
  readonly players: readonly Player[];
  /** Those who share first place split the win. */
  readonly wins: number[];
  /** The games in which all shared it. */
  ties: number;
}

function identity({ name, bot }: Player): string {
  return JSON.stringify([name.toLowerCase(), bot]);
}

function inOrder(players: readonly Player[]): Player[] {
  return players.toSorted((a, b) => identity(a).localeCompare(identity(b)));
}

export function tallyKey(game: string, players: readonly Player[]): string {
  return [game, ...inOrder(players).map(identity)].join();
}

/** A match of several games counts once, with its last. */
function counts({ players, over, isPlayedHere, isPractice, series }: Summary): boolean {
  return over && isPlayedHere && !isPractice && players.length > 1 && (series?.isLast ?? true);
}

/** Counts the games that were played to their end, for each set of players at each game. */
export function talliesOf(summaries: readonly Summary[]): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  for (const summary of summaries.filter(counts)) {
    const { game, players } = summary;
    const key = tallyKey(game, players);
    const ordered = inOrder(players);
    const tally = tallies.get(key) ?? {
      game,
      players: ordered,
      wins: players.map(() => 0),
      ties: 0,
    };
    const shares = sharesOfWin(standingIn(summary));
    if (!shares.includes(0)) tally.ties++;
    else {
      for (const [place, player] of ordered.entries())
        tally.wins[place] = (tally.wins[place] ?? 0) + (shares[players.indexOf(player)] ?? 0);
    }
    tallies.set(key, tally);
  }
  return tallies;
}
