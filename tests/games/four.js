import { defineGame } from 'spieltisch';
import { assign, setup } from 'xstate';

// Four in a row, on seven columns of six. Nothing is hidden.

const COLUMNS = [0, 1, 2, 3, 4, 5, 6];
const HEIGHT = 6;
const WAYS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

function makesFour({ columns, mover, last }) {
  const row = columns[last].length - 1;
  const run = (right, up, far = 1) =>
    columns[last + far * right]?.[row + far * up] === mover ? run(right, up, far + 1) : far - 1;
  return WAYS.some(([right, up]) => run(right, up) + run(-right, -up) >= 3);
}

const machine = setup({
  guards: {
    hasRoom: ({ context, event }) =>
      event.seat === context.mover && context.columns[event.column]?.length < HEIGHT,
    makesFour: ({ context }) => makesFour(context),
    boardIsFull: ({ context }) => context.columns.every(({ length }) => length === HEIGHT),
  },
  actions: {
    drop: assign(({ context: { columns, mover }, event: { column } }) => ({
      columns: columns.with(column, [...columns[column], mover]),
      last: column,
    })),
    passTurn: assign(({ context }) => ({ mover: 1 - context.mover })),
    noteWinner: assign(({ context }) => ({ winner: context.mover })),
  },
}).createMachine({
  id: 'four',
  context: { columns: COLUMNS.map(() => []), mover: 0, last: null, winner: null },
  output: ({ context }) => ({ scores: [0, 1].map((seat) => Number(seat === context.winner)) }),
  initial: 'setup',
  states: {
    setup: { on: { start: 'turn' } },
    turn: { on: { drop: { guard: 'hasRoom', target: 'counting', actions: 'drop' } } },
    counting: {
      always: [
        { guard: 'makesFour', target: 'over', actions: 'noteWinner' },
        { guard: 'boardIsFull', target: 'over' },
        { target: 'turn', actions: 'passTurn' },
      ],
    },
    over: { type: 'final' },
  },
});

export default defineGame({
  id: 'four',
  players: { min: 2, max: 2 },
  machine,
  awaited: ({ context }) => [context.mover],
  candidates: () => COLUMNS.map((column) => ({ type: 'drop', column })),
  observe: ({ context }) => context,
  sample: ({ seen }) => seen,
});
