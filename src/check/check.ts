import { setImmediate as breathe } from 'node:timers/promises';
import { Explorer } from '../../machines/check/explore.ts';
import { playOut, type Plan } from '../../machines/check/plan.ts';
import type { Position } from '../../machines/check/Position.ts';
import { peopleOf } from '../../machines/check/setups.ts';
import { shrink } from '../../machines/check/shrink.ts';
import { GameFault } from '../../machines/core/faults.ts';
import { loadPart, type Game } from '../../machines/core/game.ts';
import type { Model } from '../../machines/core/model.ts';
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
import type { Progress, Report } from './report.ts';
import { HANG, runTrial, type Finding, type Kind } from './trial.ts';
import { timeUp } from './watchdog.ts';

export interface CheckOptions {
  readonly seed?: string;
  /** Plays exactly so many games, each under every inspection, however long that takes. */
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
const AFTERMATH_MS = 3 * SECOND_MS;
const SHRINKING_MS = 5 * SECOND_MS;
/** While a hang is shrunk, a step that takes so long counts as one. */
const BRIEF_HANG_MS = 200;
/** Beyond so many moves a game is played only to see whether it ends. */
const LONG_GAME = 2000;

async function shortest(found: Finding, model: Model): Promise<Finding> {
  const kind = found.kind === ends ? canStillEnd : found.kind;
  const inspection = kind === canStillEnd ? kind : found.during;
  const inspections = inspection ? [inspection] : [];
  const shouldStop = timeUp(SHRINKING_MS);
  function tryOut(plan: Plan, hangMs?: number): Finding | undefined {
    const play = (made: Parameters<typeof playOut>[1]): Iterator<Position> => playOut(plan, made);
    const trial = { deal: plan, play, inspectionsAt: () => inspections, hangMs };
    return runTrial(trial, () => false).findings.find((each) => each.kind === kind);
  }
  const first = (found.kind === ends && tryOut({ ...found.path, model })) || found;
  const hangMs = kind === HANG ? BRIEF_HANG_MS : undefined;
  const best = await shrink(first, model, (plan) => tryOut(plan, hangMs), shouldStop);
  // On a busy machine a step may take that long by chance.
  return kind === HANG && best !== first ? (tryOut({ ...best.path, model }) ?? first) : best;
}

/** Tests a game by playing it. It needs nothing but the game, and no game can hang it. */
export async function check(game: Game, options: CheckOptions = {}): Promise<Report> {
  const { seed = 'check', onProgress } = options;
  const model = (await loadPart(game.model)) ?? {};
  const explorer = new Explorer(game, model, seed);
  const findings = new Map<Kind, Finding>();
  const isTimed = options.games === undefined;
  const isHurried = timeUp(isTimed ? THOROUGH_MS : Infinity);
  let isLate = timeUp(isTimed ? SEARCH_MS : Infinity);
  let [plans, games, moves] = [0, 0, 0];
  const isEnough = (): boolean =>
    plans >= (options.games ?? GAMES) && (!isTimed || explorer.hasSeenEnough);

  while (!isEnough() && !isLate() && !findings.has(HANG) && !findings.has(ends)) {
    const plan = explorer.nextPlan();
    const inspections = isHurried() ? QUICK : ALL;
    const result = runTrial(
      {
        deal: plan,
        play: (made) => explorer.explore(plan, made),
        inspectionsAt: ({ match }) => (match.version > LONG_GAME ? [ends] : inspections),
      },
      isLate,
    );
    plans++;
    games += Number(result.last !== undefined || result.findings.length > 0);
    moves += result.moves;
    if (findings.size === 0 && result.findings.length > 0) isLate = timeUp(AFTERMATH_MS);
    for (const finding of result.findings) {
      const known = findings.get(finding.kind)?.path.events.length ?? Infinity;
      if (finding.path.events.length < known) findings.set(finding.kind, finding);
    }
    onProgress?.({
      games,
      moves,
      faults: findings.size,
      transitions: explorer.coverage.shares.transitions,
    });
    await breathe();
  }
  if (games === 0) {
    const { min } = game.players;
    throw new GameFault(
      game,
      `it refuses every setup that was tried, such as ${JSON.stringify({ players: peopleOf(min) })}.`,
    );
  }

  const faults = [];
  for (const finding of findings.values()) faults.push((await shortest(finding, model)).explain());
  return { ok: faults.length === 0, faults, ...explorer.coverage.shares, seed, games, moves };
}
