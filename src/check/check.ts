import { setImmediate as breathe } from 'node:timers/promises';
import { Explorer } from '../../machines/check/explore.ts';
import type { Path } from '../../machines/check/path.ts';
import { playOut } from '../../machines/check/plan.ts';
import { peopleOf } from '../../machines/check/setups.ts';
import { assertGame } from '../../machines/core/assertGame.ts';
import { loadPart, type Game } from '../../machines/core/game.ts';
import { beforeStart } from '../../machines/core/match.ts';
import { isOver } from '../../machines/core/moment.ts';
import { SECOND_MS } from '../../machines/core/units.ts';
import type { Inspection } from './inspection.ts';
import { canStillEnd, ends } from './inspections/ending.ts';
import { contextIsJson, sameOnReplay, snapshotsStay } from './inspections/purity.ts';
import {
  hasLegalMove,
  invariants,
  oneTextEach,
  ownSeatOnly,
  standing,
} from './inspections/rules.ts';
import { sampleAgrees } from './inspections/sample.ts';
import { keepsSecrets, movesKeepSecrets } from './inspections/views.ts';
import { faultAt, type Fault, type Progress, type Report } from './report.ts';
import { lookFor, shortest } from './shorten.ts';
import { HANG, runTrial, type Finding, type Kind, type Result, type Trial } from './trial.ts';
import { timeUp } from './watchdog.ts';

export interface CheckOptions {
  readonly seed?: string;
  /** Plays so many games, each under every inspection, however long that takes. */
  readonly games?: number;
  readonly onProgress?: (progress: Progress) => void;
}

/** In this order, so that a fault is named before those that follow from it. */
const ALL: readonly Inspection[] = [
  contextIsJson,
  snapshotsStay,
  sameOnReplay,
  invariants,
  standing,
  keepsSecrets,
  hasLegalMove,
  oneTextEach,
  ownSeatOnly,
  movesKeepSecrets,
  sampleAgrees,
  ends,
];
const QUICK = ALL.filter(({ isQuick }) => isQuick);

/** Half of them are random, and 750 miss a fault that shows in one of a hundred once in 2,000 runs. */
const GAMES = 1500;
/** Where games are long, time runs out first. After the first limit only the quick inspections are made. */
const THOROUGH_MS = 25 * SECOND_MS;
const SEARCH_MS = 40 * SECOND_MS;
/** For further faults, after the first. */
const AFTERMATH_MS = 2 * SECOND_MS;
/** For all faults together. */
const SHRINKING_MS = 8 * SECOND_MS;
/** Beyond so many moves a game is played only to see whether it ends. */
const LONG_GAME = 2000;

/** What the games so far have come to. */
class Tally {
  /** The shortest of each kind. */
  readonly findings = new Map<Kind, Finding>();
  plans = 0;
  games = 0;
  moves = 0;
  longestToEnd = 0;

  add({ findings, last, moves }: Result): void {
    this.plans++;
    this.games += Number(last !== undefined || findings.length > 0);
    this.moves += moves;
    if (last && isOver(last.match))
      this.longestToEnd = Math.max(this.longestToEnd, last.match.version);
    for (const finding of findings) {
      const known = this.findings.get(finding.kind)?.path.events.length ?? Infinity;
      if (finding.path.events.length < known) this.findings.set(finding.kind, finding);
    }
  }
}

async function search(explorer: Explorer, { games, onProgress }: CheckOptions): Promise<Tally> {
  const tally = new Tally();
  const { findings } = tally;
  const isHurried = timeUp(games ? Infinity : THOROUGH_MS);
  const isLate = timeUp(games ? Infinity : SEARCH_MS);
  let isAftermathOver: (() => boolean) | undefined;
  const isDone = (): boolean =>
    (games ? tally.plans >= games : tally.plans >= GAMES && explorer.hasSeenEnough) ||
    [HANG, ends].some((kind) => findings.has(kind)) ||
    isLate() ||
    Boolean(isAftermathOver?.());

  while (!isDone()) {
    const plan = explorer.nextPlan();
    const inspections = (): readonly Inspection[] => (isHurried() ? QUICK : ALL);
    const trial: Trial = {
      deal: plan,
      play: (made) => explorer.explore(plan, made),
      inspectionsAt: ({ match }) => (match.version > LONG_GAME ? [ends] : inspections()),
    };
    const result = runTrial(trial, isLate);
    tally.add(result);
    // A game that is slow as well as endless uses up all the time.
    const isEndless = isLate() && tally.longestToEnd === 0 && result.moves > LONG_GAME;
    if (isEndless)
      tally.add(
        runTrial({ ...trial, play: () => playOut(plan), inspectionsAt: () => [canStillEnd(0)] }),
      );
    if (findings.size > 0 && !games) isAftermathOver ??= timeUp(AFTERMATH_MS);
    const { transitions } = explorer.coverage.shares;
    onProgress?.({ games: tally.games, moves: tally.moves, faults: findings.size, transitions });
    await breathe();
  }
  return tally;
}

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

function withoutGames(fault: Fault, seed: string): Report {
  const none = { reached: 0, total: 0, missed: [] };
  const shares = { transitions: none, guards: none, boundaries: none };
  return { ok: false, faults: [fault], ...shares, seed, games: 0, moves: 0 };
}

/** Tests a game by playing it. It needs nothing but the game, and no game can hang it. */
export async function check(game: Game, options: CheckOptions = {}): Promise<Report> {
  assertGame(game);
  const { seed = 'check' } = options;
  const model = (await loadPart(game.model)) ?? {};
  const early = faultBeforeStart(game, seed);
  if (early) return withoutGames(early, seed);
  const explorer = new Explorer(game, model, seed);
  const { findings, games, moves, longestToEnd } = await search(explorer, options);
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
  return { ok: faults.length === 0, faults, ...explorer.coverage.shares, seed, games, moves };
}
