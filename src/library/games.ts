import type { Blackjack } from '../../machines/blackjack/game.ts';
import { machine as blackjackMachine } from '../../machines/blackjack/machine.ts';
import type { TableRules } from '../../machines/blackjack/setup.ts';
import type { Chess } from '../../machines/chess/game.ts';
import { machine as chessMachine } from '../../machines/chess/machine.ts';
import type { Setup as ChessSetup } from '../../machines/chess/setup.ts';
import type { Player } from '../../machines/core/schema.ts';
import type { Kartentreppe } from '../../machines/kartentreppe/game.ts';
import { machine as kartentreppeMachine } from '../../machines/kartentreppe/machine.ts';

/** Each game's types by its id. A `setup` is as in a save, with all that has a default optional. */
interface Games {
  kartentreppe: {
    types: Kartentreppe;
    machine: typeof kartentreppeMachine;
    setup: {
      readonly players: readonly Player[];
      readonly first?: number;
      readonly deck?: readonly string[];
      readonly online?: boolean;
      readonly match?: { readonly game: 1 | 2; readonly carried?: readonly [number, number] };
    };
  };
  blackjack: {
    types: Blackjack;
    machine: typeof blackjackMachine;
    setup: {
      readonly players: readonly (Player & { readonly chips?: number })[];
      readonly rules?: Partial<TableRules>;
      readonly cards?: readonly string[];
      readonly online?: boolean;
    };
  };
  chess: {
    types: Chess;
    machine: typeof chessMachine;
    setup: {
      readonly players: readonly Player[];
      readonly fen?: string;
      readonly clock?: { readonly minutes: number; readonly increment?: number };
      readonly hints?: boolean;
      readonly takebacks?: boolean;
      readonly imported?: ChessSetup['imported'];
    };
  };
}

export type GameId = keyof Games;
export type Setup<Id extends GameId = GameId> = Games[Id]['setup'];
export type Observation<Id extends GameId = GameId> = Games[Id]['types']['observation'];

/** The rest of a game's contract stays inside the package, free to change. */
export interface Game<Id extends GameId = GameId> {
  readonly id: Id;
  /** The chart, for `createActor` or `xstate/graph`. Its output is the standing. */
  readonly machine: Games[Id]['machine'];
}

export const kartentreppe: Game<'kartentreppe'> = {
  id: 'kartentreppe',
  machine: kartentreppeMachine,
};

export const blackjack: Game<'blackjack'> = { id: 'blackjack', machine: blackjackMachine };

export const chess: Game<'chess'> = { id: 'chess', machine: chessMachine };
