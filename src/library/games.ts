import type { TypesOf } from '../../machines/core/define.ts';
import type { Game as AnyGame } from '../../machines/core/game.ts';
import type { Player } from '../../machines/core/schema.ts';
import type * as ours from './ours.ts';

type Ours = typeof ours;

export type GameId = keyof Ours;

/** A game's type, such as `typeof game`. One of ours may be named by its id. */
export type Named = GameId | AnyGame;

export type Game<Which extends Named = AnyGame> = Which extends GameId ? Ours[Which] : Which;

export type TypesBy<Which extends Named> = TypesOf<Game<Which>>;

/** As a save may have it: with fields left out, and with cards in any spelling. */
type Given<Value> = Value extends string
  ? string
  : Value extends number
    ? number
    : Value extends readonly (infer Item)[]
      ? readonly Given<Item>[]
      : { readonly [Field in keyof Value]?: Given<Value[Field]> };

export type Setup<Which extends Named = GameId> = Given<TypesBy<Which>['setup']> & {
  readonly players: readonly Player[];
};

export type Observation<Which extends Named = GameId> = TypesBy<Which>['observation'];
