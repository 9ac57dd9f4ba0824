// Uses the library as the manual of 1.1 shows it, and prints a line of JSON for each step.
import { blackjack, chess, createMatch, kartentreppe, resume } from 'spieltisch';
import { createActor } from 'xstate';

const players = [{ name: 'Alice' }, { name: 'Bob' }];
const print = (step, value) => console.log(JSON.stringify({ step, value }));

/** The fields of an observation that the manual names. */
const SEEN = {
  kartentreppe: ({ hand, columns, scores, collected, drawPile, discardPile, ending, winner }) => ({
    hand,
    columns: columns.map(({ height, open }) => ({ height, open })),
    scores,
    collected,
    drawPile,
    discardPile,
    ending,
    winner,
  }),
  blackjack: ({ dealer, seats }) => ({
    dealer: { cards: dealer.cards, total: dealer.total },
    seats: seats.map(({ chips, hands }) => ({
      chips,
      hands: hands.map(({ cards, total, bet }) => ({ cards, total, bet })),
    })),
  }),
  chess: ({ fen, plies, result, ending }) => ({ fen, plies, result, ending }),
};

function stateOf(match) {
  const { game, over, awaited, standing } = match;
  const legal = [0, 1].map((seat) => match.legal(seat));
  return { game, over, awaited, standing, legal, seen: SEEN[game](match.observe(0)) };
}

function throws(task) {
  try {
    task();
    return false;
  } catch (error) {
    return error instanceof Error;
  }
}

const GAMES = [
  [kartentreppe, { first: 1, match: { game: 1 } }],
  [blackjack, { rules: { insurance: true, decks: 2 } }, 'quit'],
  [chess, { clock: { minutes: 5, increment: 3 } }, 'resign'],
];
const MOVES_BEFORE_GIVING_UP = 20;

for (const [game, options, ending] of GAMES) {
  const match = createMatch(game, { seed: 'tuesday', setup: { players, ...options } });
  const start = match.clone();
  const refused = [match.play(match.awaited[0], 'nonsense'), match.play(0, 'flag')];
  print(
    `${game.id} refuses`,
    refused.map(({ ok, problem }) => [ok, problem.type, typeof problem.message]),
  );
  for (let made = 0; !match.over; made++) {
    const [seat] = match.awaited;
    const wantsEnd = ending && made >= MOVES_BEFORE_GIVING_UP;
    if (!wantsEnd || !match.play(seat, ending).ok) match.play(seat, match.legal(seat)[0]);
    if (made === 2) print(`${game.id} after three moves`, stateOf(match));
  }
  print(`${game.id} ends`, stateOf(match));
  print(`${game.id} is saved`, match.toSave());
  print(`${game.id} is resumed`, resume(JSON.stringify(match.toSave())).standing);
  print(`${game.id} left its clone alone`, stateOf(start));
}

print('bad input throws', [
  throws(() => createMatch(chess, { setup: { players: [] } })),
  throws(() => resume({ format: 1, game: 'chess', setup: { players }, moves: ['e5'] })),
]);

const [card] = createMatch(kartentreppe, { seed: 'chart', setup: { players } }).observe(0).hand;
const EVENTS = [
  [kartentreppe, [{ type: 'discard', seat: 0, card }]],
  [blackjack, [0, 1].map((seat) => ({ type: 'bet', seat, chips: 10 }))],
  [
    chess,
    [
      { type: 'move', seat: 0, san: 'e4' },
      { type: 'resign', seat: 1 },
    ],
  ],
];

for (const [game, events] of EVENTS) {
  const actor = createActor(game.machine).start();
  let logged = 0;
  actor.on('logged', () => logged++);
  const { setup } = createMatch(game, { setup: { players } }).toSave();
  actor.send({ type: 'start', seed: 'chart', setup });
  const taken = events.map((event) => {
    const before = logged;
    actor.send(event);
    return logged > before;
  });
  print(`the chart of ${game.id} takes its events`, { taken, output: actor.getSnapshot().output });
}
