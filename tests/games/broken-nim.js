import { defineGame } from 'spieltisch';
import { assign, createMachine } from 'xstate';
import nim from './nim.js';

// Nim with a fault at each of several numbers of sticks, and an output that is no standing.

const BROKEN = { taking: 14, observe: 11, candidates: 8, awaited: 5 };

const take = assign(({ context: { sticks }, event: { count } }) => {
  if (sticks === BROKEN.taking) for (;;);
  return { sticks: sticks - count };
});

const seatPlayers = assign(({ event }) => {
  if (event.seed === 'no deal') throw new Error('planted in the deal');
  return { seats: event.setup.players.length };
});

function failingAt(part) {
  return (snapshot, ...rest) => {
    if (snapshot.context.sticks === BROKEN[part]) throw new Error(`planted in ${part}`);
    return nim[part](snapshot, ...rest);
  };
}

const { config, implementations } = nim.machine;

export default defineGame({
  ...nim,
  machine: createMachine(
    { ...config, output: () => ({ scores: 'none' }) },
    implementations,
  ).provide({ actions: { take, seatPlayers } }),
  observe: failingAt('observe'),
  awaited: failingAt('awaited'),
  candidates: (snapshot) => (snapshot.context.sticks === BROKEN.candidates ? [] : nim.candidates()),
});
