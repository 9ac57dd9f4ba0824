import { blame } from '../core/faults.ts';
import type { Game } from '../core/game.ts';
import type { Model } from '../core/model.ts';
import { listOptions, type Option, type Options } from '../core/options.ts';
import type { Player } from '../core/schema.ts';
import type { Dice } from './dice.ts';

const NAMES = ['Alice', 'Bob', 'Carol', 'Dave', 'Erin', 'Frank', 'Grace'];
/** A number goes no further above its default than this or its double, so that games stay short. */
const HEADROOM = 10;

export function peopleOf(count: number): Player[] {
  return Array.from({ length: count }, (_, seat) => ({ name: NAMES[seat] ?? `No. ${seat + 1}` }));
}

/** Undefined leaves the default. */
function valueFor({ default: usual, choices, min, max, schema }: Option, dice: Dice): unknown {
  if (choices) return dice.pick(choices);
  if (typeof usual === 'boolean') return dice.pick([false, true]);
  if (typeof usual !== 'number' || schema) return undefined;
  const least = min ?? usual;
  const most = max === undefined ? usual : Math.min(max, usual + Math.max(usual, HEADROOM));
  return dice.pick([least, usual, most, least + dice.below(most - least)]);
}

function vary(options: Options | undefined, dice: Dice): object {
  const free = listOptions(options).filter(([, { fixesDeal }]) => !fixesDeal);
  const values = free.map(([name, option]) => [name, valueFor(option, dice)]);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

/** A setup with other options than the defaults. The game may well refuse it. */
export function variedSetup(game: Game, model: Model, count: number, dice: Dice): object {
  const players = peopleOf(count).map((player) => ({
    ...player,
    ...vary(game.players.options, dice),
  }));
  const own = blame(game, 'model.setup', () => model.setup?.(dice.pick, players));
  return { players, ...vary(game.options, dice), ...own };
}
