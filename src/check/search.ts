import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Explorer } from '../../machines/check/explore.ts';
import { playOut, type Plan } from '../../machines/check/plan.ts';
import type { Position } from '../../machines/check/Position.ts';
import { awaitedOf, isOver } from '../../machines/core/moment.ts';
import { SECOND_MS } from '../../machines/core/units.ts';
import type { Inspection } from './inspection.ts';
import { canStillEnd, ends } from './inspections/ending.ts';
import { contextIsJson, sameOnReplay, snapshotsStay } from './inspections/purity.ts';
import {
  everyStepShows,
  hasLegalMove,
  invariants,
  oneTextEach,
  ownSeatOnly,
  standing,
} from './inspections/rules.ts';
import { sampleAgrees } from './inspections/sample.ts';
import { keepsSecrets, movesKeepSecrets } from './inspections/views.ts';
import { hasWords } from './inspections/words.ts';
import type { Progress } from './report.ts';
import {
  HANG,
  HANG_MS,
  runTrial,
  type Finding,
  type Kind,
  type TrialResult,
  type Trial,
} from './trial.ts';
import { timeUp, within } from './watchdog.ts';

// Plays the explorer's games under inspection, until there are enough or time is up.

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
  standing,
  sameOnReplay,
  invariants,
  keepsSecrets,
  everyStepShows,
  hasLegalMove,
  oneTextEach,
  ownSeatOnly,
  movesKeepSecrets,
  sampleAgrees,
  hasWords,
  ends,
];
const QUICK = ALL.filter(({ isQuick }) => isQuick);

/** Half of them are random, and 750 miss a fault that shows in one of a hundred once in 2,000 runs. */
const GAMES = 1500;
/** Where games are long, time runs out first. With the shrinking it is still under a minute. */
const SEARCH_MS = 48 * SECOND_MS;
/** So long it is thorough, however few games that allows. */
const THOROUGH_MS = 6 * SECOND_MS;
/** In a hurry the slow inspections see every so many moves. A prime does not fall in step with the seats. */
const HURRIED_STRIDE = 17;
/** For further faults, after the first. */
const AFTER_FAULT_MS = 2 * SECOND_MS;
/** Beyond so many moves a game is played only to see whether it ends. */
const LONG_GAME = 2000;

/** What the games so far have come to. */
class Tally {
  /** The shortest of each kind. */
  readonly findings = new Map<Kind, Finding>();
  /** The types of move that a seat could make while it was not awaited. */
  readonly outOfTurn = new Set<string>();
  plans = 0;
  games = 0;
  moves = 0;
  longestToEnd = 0;

  /** It finds no fault, since a game may mean this. */
  readonly turns: Inspection = {
    inspect: ({ match, legal }) => {
      const awaited = awaitedOf(match);
      for (const { seat, type } of legal) if (!awaited.includes(seat)) this.outOfTurn.add(type);
      return undefined;
    },
  };

  add({ events }: Plan, { findings, last, moves }: TrialResult): void {
    this.plans++;
    this.games += Number(last !== undefined || findings.length + events.length > 0);
    this.moves += moves;
    if (last && isOver(last.match))
      this.longestToEnd = Math.max(this.longestToEnd, last.match.version);
    for (const finding of findings) {
      const known = this.findings.get(finding.kind)?.path.events.length ?? Infinity;
      if (finding.path.events.length < known) this.findings.set(finding.kind, finding);
    }
  }
}

/** Returns a function that tells whether so many games are too few by now to play all in time. */
function schedule(): (games: number) => boolean {
  const start = performance.now();
  return (games) => performance.now() - start > Math.max(THOROUGH_MS, (SEARCH_MS * games) / GAMES);
}

export async function search(
  explorer: Explorer,
  { games, onProgress }: CheckOptions,
): Promise<Tally> {
  const tally = new Tally();
  const { findings } = tally;
  const isBehind = schedule();
  const isLate = timeUp(games ? Infinity : SEARCH_MS);
  const limit = explorer.model.isOpenEnded ? LONG_GAME : Infinity;
  const all = [...ALL, tally.turns];
  let isLateAfterFault: (() => boolean) | undefined;
  const isDone = (): boolean =>
    (games ? tally.plans >= games : tally.plans >= GAMES && explorer.hasSeenEnough) ||
    [HANG, ends].some((kind) => findings.has(kind)) ||
    isLate() ||
    Boolean(isLateAfterFault?.());

  function inspectionsAt({ match }: Position): readonly Inspection[] {
    if (match.version > LONG_GAME) return [ends];
    const isDue = isOver(match) || (match.version + tally.plans) % HURRIED_STRIDE === 0;
    return games || isDue || !isBehind(tally.plans) ? all : QUICK;
  }

  while (!isDone()) {
    const plan = { ...within(HANG_MS, () => explorer.nextPlan()), limit };
    const trial: Trial = {
      deal: plan,
      play: (made) => explorer.explore(plan, made),
      inspectionsAt,
    };
    const result = runTrial(trial, isLate);
    tally.add(plan, result);
    // A game that is slow as well as endless uses up all the time.
    const isEndless = isLate() && tally.longestToEnd === 0 && result.moves > LONG_GAME + 1;
    const again = { ...trial, play: () => playOut(plan), inspectionsAt: () => [canStillEnd(0)] };
    if (isEndless) tally.add(plan, runTrial(again, timeUp(HANG_MS)));
    if (findings.size > 0 && !games) isLateAfterFault ??= timeUp(AFTER_FAULT_MS);
    const { transitions } = explorer.coverage.shares;
    onProgress?.({ games: tally.games, moves: tally.moves, faults: findings.size, transitions });
    await nextTurn();
  }
  return tally;
}
