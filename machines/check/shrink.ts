import type { Model } from '../core/model.ts';
import { diceFor, type Dice } from './dice.ts';
import type { Path } from './path.ts';
import type { Plan } from './plan.ts';
import { peopleOf } from './setups.ts';
import { atRandom, inPhases } from './styles.ts';

// Looks for a shorter game that shows the same fault. Leaving out moves is seldom enough, since in
// a card game each depends on all before it. So it also plays other games, cut off short of the best.

/** Runs of this many events are left out at every place: a turn, or a round of turns. */
const SHORT_RUNS = [6, 5, 4, 3, 2, 1];
/** The search ends when so many games in a row have brought nothing shorter. */
const PATIENCE = { forEachEvent: 300, most: 2000 };
/** Leaving out moves costs more the longer a game is, so it waits until so many have. */
const QUICK_TRIES = 20;

function without(path: Path, start: number, length: number): Path {
  return { ...path, events: path.events.toSpliced(start, length) };
}

function runsFor(length: number): number[] {
  const half = Math.floor(length / 2);
  return half > Math.max(...SHORT_RUNS) ? [half, ...runsFor(half)] : SHORT_RUNS;
}

/** The same deal or another, perhaps at the smallest table, with some of the same moves or none. */
function departureFrom(path: Path, dice: Dice, seed: string): Path {
  const { game, events } = path;
  const start = dice.below(events.length);
  const { events: fewer } = without(path, start, 1 + dice.below(dice.pick([2, events.length])));
  const smallest = { players: peopleOf(game.players.min) };
  const deal = dice.pick([{}, {}, { seed }, { seed, setup: smallest }]);
  const isSame = !('seed' in deal);
  return { ...path, ...deal, events: dice.pick([fewer, isSame ? events.slice(0, start) : []]) };
}

/**
 * `tryOut` plays a plan, and gives what it found if the fault shows. `shouldStop` bounds the time.
 */
export async function shrink<Found extends { readonly path: Path }>(
  found: Found,
  model: Model,
  tryOut: (plan: Plan) => Promise<Found | undefined> | Found | undefined,
  shouldStop: () => boolean,
): Promise<Found> {
  let best = found;
  const length = (): number => best.path.events.length;
  const patience = (): number => Math.min(PATIENCE.most, PATIENCE.forEachEvent * length());
  const goesOn = (): boolean => length() > 0 && !shouldStop();
  async function improves(path: Path, play?: Pick<Plan, 'style' | 'substitute'>): Promise<boolean> {
    const shorter = await tryOut({ ...path, ...play, model, limit: length() - 1 });
    if (shorter) best = shorter;
    return shorter !== undefined;
  }
  async function leaveOutRuns(): Promise<void> {
    for (const run of runsFor(length())) {
      const stride = SHORT_RUNS.includes(run) ? 1 : run;
      for (let start = 0; start + run <= length() && goesOn();)
        if (!(await improves(without(best.path, start, run)))) start += stride;
    }
  }

  const dice = diceFor(`shrinking ${found.path.seed}`);
  for (let tried = 0, vain = 0; vain < patience() && goesOn(); tried++, vain++) {
    if (vain === QUICK_TRIES) await leaveOutRuns();
    const style = dice.pick([atRandom, inPhases])(dice);
    const departure = departureFrom(best.path, dice, `${found.path.seed}~${tried}`);
    if (goesOn() && (await improves(departure, { style, substitute: dice.pick }))) vain = 0;
  }
  return best;
}
