import { awaitedOf } from '../core/moment.ts';
import { isAllowed } from '../core/moves.ts';
import { policyOf } from '../core/policy.ts';
import { seedRandom } from '../core/random.ts';
import { transitionsFor } from './answers.ts';
import type { Dice } from './dice.ts';
import type { PathEvent } from './path.ts';
import type { Position } from './Position.ts';

// Ways to choose a move. Random play seldom does one thing for long, and some endings need that.

/** Undefined ends the game where it is. */
export type Style = (position: Position) => PathEvent | undefined;

export function atRandom(dice: Dice): Style {
  return (position) => {
    const awaited = awaitedOf(position.match);
    const seat = awaited.length > 0 ? dice.pick(awaited) : undefined;
    const listed = seat === undefined ? [] : position.candidatesOf(seat);
    const own = listed.filter((move) => isAllowed(position.match, move));
    if (own.length > 0) return position.written(dice.pick(own));
    const { unlisted } = position;
    return unlisted.length > 0 ? dice.pick(unlisted) : undefined;
  };
}

/** How much a style likes one type of move. Leaving some out altogether is what takes it far. */
const LIKINGS = [0, 0, 0, 0.1, 1, 1, 10];
/** Giving up and its like would end most games before they have begun. */
const WAY_OUT_SHARE = 0.02;
const HABIT_SHARE = 0.3;
const SPANS = [5, 20, 80, 300];

function isWayOut({ match: { game, snapshot } }: Position, type: string): boolean {
  const targets = transitionsFor(snapshot, type).map(({ target }) => target?.[0]);
  return Boolean(policyOf(game, type).madeFor) || targets.every((state) => state?.type === 'final');
}

/** Favours some types of move and shuns others. With a habit, it also makes the same ones again. */
function oneSided(dice: Dice): Style {
  const likings = new Map<string, number>();
  const habit = dice.chance(HABIT_SHARE) ? dice.below(Number.MAX_SAFE_INTEGER) : undefined;
  const rankOf = ({ text }: PathEvent): number => seedRandom(`${habit} ${text}`)[0] ?? 0;

  return (position) => {
    const events = [...position.legal, ...position.unlisted];
    if (events.length === 0) return undefined;
    const type = dice.weighted([...new Set(events.map((event) => event.type))], (each) => {
      const liking = likings.get(each) ?? dice.pick(LIKINGS);
      likings.set(each, liking);
      return isWayOut(position, each) ? liking * WAY_OUT_SHARE : liking;
    });
    const alike = events.filter((event) => event.type === type);
    if (habit === undefined) return dice.pick(alike);
    const ranks = alike.map(rankOf);
    return alike[ranks.indexOf(Math.max(...ranks))];
  };
}

/** These moves, and then another style. */
export function opening(moves: readonly string[], later: Style): Style {
  return (position) =>
    position.legal.find(({ text }) => text === moves[position.match.version]) ?? later(position);
}

/** One one-sided style after another, and in the end random play, so that a game that can end does. */
export function inPhases(dice: Dice): Style {
  let style = oneSided(dice);
  let left = dice.pick(SPANS);
  return (position) => {
    if (left-- === 0) {
      const goesOn = dice.chance(1 / 2);
      style = goesOn ? oneSided(dice) : atRandom(dice);
      left = goesOn ? dice.pick(SPANS) : Infinity;
    }
    return style(position);
  };
}
