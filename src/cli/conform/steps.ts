import type { EventObject } from 'xstate';
import { diceFor } from '../../../machines/check/dice.ts';
import { after, bare, hostPermissions } from '../../../machines/check/path.ts';
import { chartTakes, type Position, type SearchModel } from '../../../machines/check/Position.ts';
import type { Game } from '../../../machines/core/game.ts';
import { startMatch } from '../../../machines/core/match.ts';
import type { Model } from '../../../machines/core/model.ts';
import { toMove } from '../../../machines/core/moment.ts';
import { seated } from '../../../machines/core/moves.ts';
import type { LegalMove } from '../../../machines/core/question.ts';
import { shufflesIn } from '../../../machines/core/random.ts';
import { readMove } from '../../../machines/core/readMove.ts';
import { fieldsFixingDeal } from '../../../machines/core/setup.ts';
import type { Seated } from '../../../machines/core/types.ts';

// What an implementation is sent.

/** One line. `position` is where the chart is after it. */
export interface Step {
  readonly position: Position;
  /** A move that must be refused there. Without one, the line is what led to the position. */
  readonly illegal?: LegalMove;
}

/** Keeps a search to people at one screen, and to deals that come from a shuffle. */
export function atOneScreen(game: Game, model: Model): SearchModel {
  const leftOut = ['online', ...fieldsFixingDeal(game)];
  const setup: Model['setup'] = (pick, people) => {
    const { players = people, ...fields } = Object(model.setup?.(pick, people));
    return {
      ...Object.fromEntries(Object.entries(fields).filter(([name]) => !leftOut.includes(name))),
      players: players.map((player: object) => ({ ...player, bot: undefined })),
    };
  };
  return { ...model, setup, isPlain: true };
}

export function inputLineOf({ position: { match, before, event }, illegal }: Step): object {
  if (illegal) return { seat: illegal.seat, move: illegal.text, shuffles: [] };
  if (before && event) {
    const shuffles = shufflesIn(() => after(before.match, event));
    return { seat: event.seat, move: event.text, shuffles };
  }
  const { game, seed, setup } = match;
  const shuffles = shufflesIn(() => startMatch(game, seed, setup));
  // A game whose setup can hold a deck gets its first shuffle there, unless it has one.
  const deck = fieldsFixingDeal(game).includes('deck') ? shuffles.shift() : undefined;
  return { game: game.id, setup: { ...setup, deck: Object(setup).deck ?? deck }, shuffles };
}

/** Moves that look as if they might be legal, from several sources. */
function plausibleMoves(position: Position): (readonly Seated<EventObject>[])[] {
  const { match, candidates, legal, seats, before } = position;
  const mover = toMove(match) ?? position.event?.seat ?? 0;
  const earlier = [before, before?.before].map((each) => each?.legal ?? []);
  return [
    candidates,
    position.tries,
    ...seats.map((seat) => legal.map((move) => seated(move, seat))),
    ...earlier.map((moves) => moves.map((move) => seated(move, mover))),
  ];
}

/** Of a longer list of one type, the chart is asked about so many. */
const MOST_ASKED = 30;

/** Up to `most` of each type from each source. The same position gives the same ones. */
export function illegalMovesIn(position: Position, most: number): LegalMove[] {
  const { match } = position;
  const dice = diceFor(`illegal ${match.seed} ${match.version}`);
  const some = <Item>(items: Item[], count: number): Item[] =>
    items.length <= count ? items : Array.from({ length: count }, () => dice.pick(items));
  const chosen = plausibleMoves(position).flatMap((moves) =>
    [...new Set(moves.map(({ type }) => type))].flatMap((type) => {
      const alike = some(
        moves.filter((move) => move.type === type),
        MOST_ASKED,
      );
      return some(
        alike.filter((move) => !chartTakes(match, move)),
        most,
      );
    }),
  );
  const written = chosen.map((move) => position.written(bare(move)));
  const distinct = new Map(written.map((move) => [`${move.seat} ${move.text}`, move]));
  return [...distinct.values()].filter(
    ({ seat, text }) => !readMove(match, hostPermissions(match, seat), text).ok,
  );
}
