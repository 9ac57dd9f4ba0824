import { pickMove, seat } from '../server/client.ts';

export const AT_A_TIME = 50;

/** One ply in so many moves a pawn or takes. It is odd, so that both sides do. */
const PLIES_TO_PROGRESS = 15;
const BLACKJACK_MOVES = ['decline', 'stand', 'again'];

const isBoardMove = (move) => /^(?:[a-h][1-8x]|[KQRBNO])/.test(move);
const withoutMate = (legal) => legal.filter((move) => isBoardMove(move) && !move.endsWith('#'));
const oneOf = (moves, random) => moves[random(moves.length)];

// A style is a game, its setup and the way in which its players choose their moves.

export const KARTENTREPPE = { game: 'kartentreppe', pick: pickMove };

export const CHESS = {
  game: 'chess',
  pick: ({ legal }, random) => oneOf(withoutMate(legal), random) ?? legal.find(isBoardMove),
};

/** Random chess is drawn long before ply 600. These players spare their pawns and pieces. */
export const SLOW_CHESS = {
  game: 'chess',
  pick({ legal, version }, random) {
    const wantsProgress = version % PLIES_TO_PROGRESS === 0;
    const fitting = withoutMate(legal).filter((move) => /^[a-h]|x/.test(move) === wantsProgress);
    return oneOf(fitting, random) ?? CHESS.pick({ legal }, random);
  },
};

/** One player with chips to spare, who bets 1 and always stands. */
export const BLACKJACK = {
  game: 'blackjack',
  setup: { players: [{ name: 'Ann', chips: 1_000_000 }] },
  pick: ({ legal }) => BLACKJACK_MOVES.find((move) => legal.includes(move)) ?? 'bet 1',
};

/** A table on our server, with a client for each person. */
export async function openTable(server, { game, setup, pick }, { screen } = {}) {
  const { table, tokens, clients } = await seat(server, game, setup, { screen });
  return {
    id: table,
    tokens,
    clients,
    isOver: () => clients[0].status.over,
    length: () => clients[0].status.version,
    /** Returns the time until the opponent has the update, or a player alone their own. */
    async move(random) {
      const { toMove, version } = clients[0].status;
      const [mover, opponent] = [toMove, toMove + 1].map((at) => clients[at % clients.length]);
      const hasMove = (status) => status.version > version;
      const start = performance.now();
      const answer = mover.play(pick(mover.status, random));
      const accepted = answer.then((outcome) => {
        if (outcome !== 'ok') throw new Error(`A move was refused: ${outcome}`);
      });
      const arrival = opponent.until(hasMove).then(() => performance.now() - start);
      const [time] = await Promise.all([arrival, accepted, mover.until(hasMove)]);
      for (const client of clients) client.heard.length = 0;
      return time;
    },
    close() {
      for (const client of clients) client.close();
    },
  };
}

/** A table that has been played through the server for `length` moves, and goes on. */
export async function playedTable(server, style, length, random) {
  for (;;) {
    const table = await openTable(server, style);
    while (!table.isOver() && table.length() < length) await table.move(random);
    if (!table.isOver()) return table;
    table.close();
  }
}

export async function inBatches(count, make) {
  const made = [];
  while (made.length < count) {
    const length = Math.min(AT_A_TIME, count - made.length);
    made.push(...(await Promise.all(Array.from({ length }, make))));
  }
  return made;
}
