import type { Game } from 'spieltisch/core';
import { assign } from 'xstate';
import { game } from './game.ts';
import { machine } from './machine.ts';
import type { Position } from './rules.ts';
import type { Kartentreppe } from './types.ts';

/** The game's own chart, with this position in place of the shuffle. */
export function withPosition(position: Position): Game<Kartentreppe> {
  return { ...game, machine: machine.provide({ actions: { shuffleAndDeal: assign(position) } }) };
}
