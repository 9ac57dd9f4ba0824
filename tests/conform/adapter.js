// Answers `conform` from our own charts, which take each shuffle from the line that they are sent.
// Its argument names a fault to plant.
import { createInterface } from 'node:readline';
import { assign } from 'xstate';
import { blackjack, chess, createMatch, hearts, resume } from 'spieltisch';

let shuffles = [];

function dealHearts({ context }, deck) {
  const { seats, sheet } = context;
  const size = deck.length / seats;
  const hands = Array.from({ length: seats }, (_, seat) =>
    deck.slice(seat * size, seat * size + size),
  );
  const round = seats === 4 ? [1, -1, 2, 0] : [1, -1, 0];
  const passBy = round[sheet.length % round.length];
  return { hands, passBy, passes: hands.map(() => []), tricks: [], mover: null };
}

const ACTIONS = {
  hearts: {
    shuffleAndDeal: assign((args) => dealHearts(args, args.event.setup?.deck ?? shuffles.shift())),
  },
  blackjack: {
    shuffleAllDecks: assign(() => ({ shoe: shuffles.shift(), dealt: 0 })),
    bringFreshDeck: assign(() => ({
      shoe: shuffles.shift(),
      dealt: 0,
      holeAt: null,
      isRefilled: true,
    })),
  },
};

const FAULTS = {
  earlyHearts: { leadsNoEarlyHeart: () => true },
  freeSurrender: { maySurrender: ({ context, event }) => event.seat === context.seat },
  noStalemate: { noMoveIsLeft: () => false },
};

let match;
for await (const line of createInterface({ input: process.stdin })) {
  const step = JSON.parse(line);
  ({ shuffles } = step);
  let error;
  if (step.game) {
    const game = { blackjack, chess, hearts }[step.game];
    const parts = { actions: ACTIONS[step.game], guards: FAULTS[process.argv[2]] };
    match = createMatch({ ...game, machine: game.machine.provide(parts) }, step);
  } else if (step.move === 'flag' && step.seat === match.awaited[0] && match.toSave().setup.clock) {
    // In the library no seat may say that its time is up, but a save may.
    const save = match.toSave();
    match = resume({ ...save, moves: [...save.moves, step.move] });
  } else {
    error = match.play(step.seat, step.move).ok ? undefined : 'no';
  }
  if (shuffles.length > 0) throw new Error('A shuffle was sent that the step does not cause');
  const [toMove = null] = match.awaited;
  const seen = match.observe(toMove ?? 'nobody');
  // With each pass in another order than ours.
  const backwards = (text) => text.replace(/^pass (..) (..) (..)$/, 'pass $3 $2 $1');
  const legal = match.game === 'hearts' ? match.legal(toMove).map(backwards) : undefined;
  console.log(JSON.stringify({ over: match.over, toMove, seen, legal, error }));
}
