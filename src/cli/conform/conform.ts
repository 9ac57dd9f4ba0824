import { diceFor } from '../../../machines/check/dice.ts';
import { Explorer } from '../../../machines/check/explore.ts';
import { playOut, type Plan } from '../../../machines/check/plan.ts';
import type { Position } from '../../../machines/check/Position.ts';
import { atRandom } from '../../../machines/check/styles.ts';
import { loadPart, type Game } from '../../../machines/core/game.ts';
import { SECOND_MS } from '../../../machines/core/units.ts';
import { reportOf, type Fault, type Progress, type Report } from '../../check/report.ts';
import { timeUp } from '../../check/watchdog.ts';
import { Comparer } from './compare.ts';
import { describeFault } from './describe.ts';
import { Examiner, type Failed } from './Examiner.ts';
import { shortest } from './shorten.ts';
import { atOneScreen, illegalMovesIn, type Step } from './steps.ts';

export interface ConformOptions {
  readonly seed?: string;
  /** How long the program may take over one line. */
  readonly timeoutSeconds?: number;
  readonly onProgress?: (progress: Progress) => void;
}

export interface Conformance extends Report {
  /** The fields of `seen` that the program left out, and `legal` if it never gave that. */
  readonly neverCompared: readonly string[];
  /** The fields of its `seen` that the chart does not have. */
  readonly unknownFields: readonly string[];
}

const TIMEOUT_SECONDS = 10;
/** Whole games are sent up to so many lines, or for so long. After that, only the way to each goal is. */
const WHOLE_GAMES = { lines: 15_000, ms: 15 * SECOND_MS };
/** A wrong turn may show only some moves later. */
const MOVES_PAST_GOAL = 6;
/** Around a goal, this many illegal moves of each kind are tried. Elsewhere one is, now and then. */
const ILLEGAL_AT_GOAL = 16;
const ILLEGAL_SHARE = 0.3;

function* stepsOf(positions: Iterable<Position>, seed: string, goal = Infinity): Generator<Step> {
  const dice = diceFor(`lines ${seed}`);
  for (const position of positions) {
    yield { position };
    const isAtGoal = Math.abs(position.match.version - goal) <= 1;
    if (!isAtGoal && !dice.chance(ILLEGAL_SHARE)) continue;
    const moves = illegalMovesIn(position, isAtGoal ? ILLEGAL_AT_GOAL : 1);
    for (const illegal of isAtGoal || moves.length === 0 ? moves : [dice.pick(moves)])
      yield { position, illegal };
  }
}

/** The way to each goal that the search has reached since the last call. */
function* waysOf(explorer: Explorer): Generator<Step[]> {
  for (const way of explorer.takeWays()) {
    const { length } = way.events;
    const style = atRandom(diceFor(`after ${way.seed}`));
    const plan: Plan = { ...way, model: explorer.model, style, limit: length + MOVES_PAST_GOAL };
    yield [...stepsOf(playOut(plan), way.seed, length)];
  }
}

/** Each game to send. One that only the search plays is empty. */
function* gamesOf(explorer: Explorer): Generator<Step[]> {
  const isLate = timeUp(WHOLE_GAMES.ms);
  let lines = 0;
  while (!explorer.hasSeenEnough) {
    const plan = explorer.nextPlan();
    const line = [...explorer.explore(plan)].at(-1)?.line ?? [];
    const isSent = lines < WHOLE_GAMES.lines && !isLate();
    const steps = isSent ? [...stepsOf(line, plan.seed)] : [];
    lines += steps.length;
    yield steps;
    if (!isSent) yield* waysOf(explorer);
  }
  yield* waysOf(explorer);
}

async function explain(failed: Failed, examiner: Examiner): Promise<Fault> {
  const line = await examiner.extraLine();
  if (line !== undefined)
    return describeFault({ ...failed, mismatch: { type: 'extraLine', line } }, true);
  if (failed.mismatch.type === 'silent' || failed.mismatch.type === 'notStarted')
    return describeFault(failed, true);
  const best = await shortest(failed, examiner);
  examiner.stop();
  return describeFault(best, (await examiner.send(best.steps)) !== undefined);
}

/** Compares a program with a game's chart, and stops at the first difference. */
export async function conform(
  game: Game,
  command: readonly string[],
  { seed = 'conform', timeoutSeconds = TIMEOUT_SECONDS, onProgress }: ConformOptions = {},
): Promise<Conformance> {
  const model = atOneScreen(game, (await loadPart(game.model)) ?? {});
  const explorer = new Explorer(game, model, seed);
  const comparer = new Comparer(model.unordered);
  const examiner = new Examiner(command, comparer, timeoutSeconds * SECOND_MS);
  const faults: Fault[] = [];
  let [games, moves] = [0, 0];
  try {
    for (const steps of gamesOf(explorer)) {
      const failed = await examiner.send(steps);
      games += Number(steps.length > 0);
      moves += Math.max(0, (failed?.steps ?? steps).length - 1);
      const { transitions } = explorer.coverage.shares;
      onProgress?.({ games, moves, faults: failed ? 1 : 0, transitions });
      if (!failed) continue;
      faults.push(await explain(failed, examiner));
      break;
    }
  } finally {
    examiner.stop();
  }
  const neverCompared = [...comparer.neverCompared, ...(comparer.hasSeenLegal ? [] : ['legal'])];
  const report = reportOf(faults, explorer.coverage.shares, { seed, games, moves });
  return { ...report, neverCompared, unknownFields: comparer.unknown };
}
