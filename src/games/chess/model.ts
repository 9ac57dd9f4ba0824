import type { Model, Scenario } from 'spieltisch/core';
import { keyOf } from '../../../machines/chess/fen.ts';
import { boardMoves } from '../../../machines/chess/movegen.ts';
import type { Chess } from '../../../machines/chess/types.ts';

const CLOCK = { minutes: 5, increment: 0 };
const THERE_AND_BACK = 'Nf3 Nf6 Ng1 Ng8 ';

/** Explores only the listed moves and kinds of event, since the whole game has no end. */
function position(
  en: string,
  de: string,
  setup: object,
  allowed: string,
  moves = '',
): Scenario<Chess> {
  return {
    name: { en, de },
    setup,
    moves: moves.match(/\S+/g) ?? [],
    allows: (event) => {
      const names = allowed.split(' ');
      return (
        (event.type === 'move' || names.includes(event.type)) &&
        (!('san' in event) || names.includes(event.san ?? ''))
      );
    },
  };
}

const model: Model<Chess> = {
  gestures: ({ context }) => [
    ...boardMoves(context.ply.fen)
      .filter(({ promotion }) => promotion === 'queen')
      .map(({ from, to }) => ({ type: 'beginPromotion', from, to }) as const),
    { type: 'cancelPromotion' },
  ],
  starts: [
    position(
      'the opening',
      'die Eröffnung',
      { clock: CLOCK },
      'e4 e5 offer accept decline takeback resign flag',
    ),
    position(
      'checks',
      'Schachgebote',
      { fen: 'r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1' },
      'Rh8+ Kd7 O-O O-O-O Ra1+ Kd2 takeback',
    ),
    position(
      'a promotion',
      'eine Umwandlung',
      { fen: '7k/P7/6K1/8/8/8/8/8 w - - 0 1', clock: CLOCK },
      'beginPromotion cancelPromotion a8=Q# a8=N offer flag',
    ),
    position(
      'a check by Black',
      'ein Schach von Schwarz',
      { fen: 'r3k3/8/8/8/8/8/8/4K3 b - - 0 1' },
      'Ra1+ Kd2',
    ),
    position(
      'a lone king',
      'ein einsamer König',
      { fen: '7k/8/6K1/8/8/8/8/5Q2 w - - 0 1' },
      'resign',
    ),
    position('a stalemate', 'ein Patt', { fen: '7k/8/6K1/8/8/8/8/5Q2 w - - 0 1' }, 'Qf7'),
    position(
      'a third occurrence',
      'die dritte Wiederholung',
      {},
      'Ng8 claim',
      `${THERE_AND_BACK} Nf3 Nf6 Ng1`,
    ),
    position(
      'a fifth occurrence',
      'die fünfte Wiederholung',
      {},
      'Ng8',
      `${THERE_AND_BACK.repeat(3)} Nf3 Nf6 Ng1`,
    ),
    position(
      'fifty moves',
      'fünfzig Züge',
      { fen: '7k/8/6K1/8/8/8/8/R7 w - - 99 80' },
      'Ra2 claim',
    ),
    position(
      'seventy-five moves',
      'fünfundsiebzig Züge',
      { fen: '7k/8/6K1/8/8/8/8/R7 w - - 149 100' },
      'Ra2 Ra8#',
    ),
    position(
      'an imported game',
      'eine importierte Partie',
      { fen: '7k/8/6K1/8/8/8/8/8 w - - 0 1', imported: { plies: 1, result: '1-0' } },
      'Kf6',
    ),
  ],
  key: ({ context }) => [
    context.offeredBy,
    keyOf(context.ply.fen),
    context.ply.count > 0,
    context.result,
  ],
};

export default model;
