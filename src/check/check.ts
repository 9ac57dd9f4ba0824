import { Explorer } from '../../machines/check/explore.ts';
import type { Path } from '../../machines/check/path.ts';
import { peopleOf } from '../../machines/check/setups.ts';
import { assertGame } from '../../machines/core/assertGame.ts';
import { loadPart, type Game } from '../../machines/core/game.ts';
import { beforeStart } from '../../machines/core/match.ts';
import { SECOND_MS } from '../../machines/core/units.ts';
import { canStillEnd, ends } from './inspections/ending.ts';
import { faultAt, reportOf, type Fault, type Report } from './report.ts';
import { search, type CheckOptions } from './search.ts';
import { lookFor, shortest } from './shorten.ts';
import { runTrial } from './trial.ts';

export interface CheckReport extends Report {
  /** The types of move that a seat could make while it was not awaited. */
  readonly outOfTurn: readonly string[];
}

/** For all faults together. */
const SHRINKING_MS = 8 * SECOND_MS;

function firstDeal(game: Game, seed: string): Path {
  return { game, seed, setup: { players: peopleOf(game.players.min) }, events: [] };
}

/** A chart may throw or hang before it is given any event. */
function faultBeforeStart(game: Game, seed: string): Fault | undefined {
  const next = (): IteratorResult<never, void> => {
    beforeStart(game);
    return { done: true, value: undefined };
  };
  const trial = { deal: firstDeal(game, seed), play: () => ({ next }), inspectionsAt: () => [] };
  return runTrial(trial).findings[0]?.explain();
}

function withoutGames(fault: Fault, seed: string): CheckReport {
  const none = { reached: 0, total: 0, missed: [] };
  const shares = { transitions: none, guards: none, boundaries: none };
  return { ...reportOf([fault], shares, { seed, games: 0, moves: 0 }), outOfTurn: [] };
}

/** Tests a game by playing it. It needs nothing but the game, and no game can hang it. */
export async function check(game: Game, options: CheckOptions = {}): Promise<CheckReport> {
  assertGame(game);
  const { seed = 'check' } = options;
  const model = (await loadPart(game.model)) ?? {};
  const early = faultBeforeStart(game, seed);
  if (early) return withoutGames(early, seed);
  const explorer = new Explorer(game, model, seed);
  const { findings, games, moves, longestToEnd, outOfTurn } = await search(explorer, options);
  if (games === 0) {
    const message =
      'The game refuses every setup that was tried. Look at checkSetup, or give its model a setup.';
    return withoutGames(faultAt(message, firstDeal(game, seed)), seed);
  }

  const faults: Fault[] = [];
  const canEnd = canStillEnd(longestToEnd);
  for (const found of findings.values()) {
    const first =
      (found.kind === ends && lookFor(canEnd, { ...found.path, model }, canEnd)) || found;
    faults.push((await shortest(first, model, SHRINKING_MS / findings.size)).explain());
  }
  const report = reportOf(faults, explorer.coverage.shares, { seed, games, moves });
  return { ...report, outOfTurn: [...outOfTurn] };
}
