import { deal, match, pointsOf } from '../../machines/kartentreppe/rules.ts';
import { shuffle } from '../../machines/core/random.ts';

// Kartentreppe as one would write it for boardgame.io. It takes its deals and shuffles from our
// seed, so that both sides can replay the very same games.

const DESTROY_COST = 5;

function take(cards, card) {
  cards.splice(cards.indexOf(card), 1);
}

function finishTurn(G, seat, events) {
  if (G.staircase.every((cards) => cards.length === 0)) return events.endGame('staircaseCleared');
  G.hands[seat].push(G.drawPile.shift());
  if (G.drawPile.length === 0) {
    if (G.discardPile.length === 0) return events.endGame('noCardsLeft');
    if (G.removedSinceShuffle === 0) return events.endGame('noProgress');
    [G.drawPile, G.random] = shuffle(G.discardPile, [...G.random]);
    G.discardPile = [];
    G.removedSinceShuffle = 0;
  }
  return events.endTurn();
}

export function kartentreppeFor({ INVALID_MOVE }) {
  return {
    name: 'kartentreppe',
    // The undo stack would cost it time for something that Kartentreppe does not have.
    disableUndo: true,
    // A copy, since the peer freezes its state and would freeze what our deals share.
    setup: (_, { seed }) => JSON.parse(JSON.stringify(deal(seed, 0))),
    moves: {
      destroy({ G, ctx, events }, column) {
        const seat = Number(ctx.currentPlayer);
        const cards = G.staircase[column - 1];
        if (ctx.numMoves > 0 || G.scores[seat] < DESTROY_COST || !cards?.length)
          return INVALID_MOVE;
        G.discardPile.push(cards.pop());
        G.scores[seat] -= DESTROY_COST;
        G.destroys[seat]++;
        G.removedSinceShuffle++;
        if (G.staircase.every(({ length }) => length === 0)) events.endGame('staircaseCleared');
      },
      combine({ G, ctx, events }, card, column) {
        const seat = Number(ctx.currentPlayer);
        const open = G.staircase[column - 1]?.at(-1);
        if (!open || !G.hands[seat].includes(card) || !match(card, open)) return INVALID_MOVE;
        take(G.hands[seat], card);
        G.collected[seat].push(card, G.staircase[column - 1].pop());
        G.scores[seat] += pointsOf([card, open]);
        G.removedSinceShuffle++;
        finishTurn(G, seat, events);
      },
      discard({ G, ctx, events }, card) {
        const seat = Number(ctx.currentPlayer);
        if (!G.hands[seat].includes(card)) return INVALID_MOVE;
        take(G.hands[seat], card);
        G.discardPile.push(card);
        finishTurn(G, seat, events);
      },
    },
  };
}
