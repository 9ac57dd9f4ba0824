import { fork } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { matchOf, playRandomly, saveOf } from '../support/games.ts';
import { kartentreppeFor } from './boardgame-io.ts';
import { requirePeer } from './peer.ts';
import { percentile, whole } from './timing.ts';

const GAMES = 1000;
const ROUNDS = 7;

/** Each gives a function that reads a save's moves from text and returns the final scores. */
const CONTENDERS = {
  async library() {
    const { resume } = await import(pathToFileURL(resolve('dist/library/index.js')).href);
    return (save) => resume(save).standing.scores;
  },

  'boardgame.io'() {
    const { CreateGameReducer, InitializeGame, ProcessGameConfig } = requirePeer('internal');
    const game = ProcessGameConfig(kartentreppeFor(requirePeer('core')));
    const reduce = CreateGameReducer({ game });
    return (save) => {
      let state = InitializeGame({ game, numPlayers: 2, setupData: save });
      for (const move of save.moves) {
        const [type, ...args] = move.split(' ');
        const payload = { type, args, playerID: state.ctx.currentPlayer };
        state = reduce(state, { type: 'MAKE_MOVE', payload });
      }
      return state.G.scores;
    };
  },
};

// Each has a process of its own, whose CPU time includes its collector and its compiler.
async function contend({ name, saves }) {
  const load = await CONTENDERS[name]();
  process.on('message', () => {
    const before = process.cpuUsage();
    const scores = saves.map((save) => load(save));
    const { user, system } = process.cpuUsage(before);
    process.send({ time: (user + system) / 1000, scores: scores.join() });
  });
  process.send('ready');
}

if (process.send) process.once('message', (task) => void contend(task));

async function start(name, saves) {
  const child = fork(fileURLToPath(import.meta.url));
  child.send({ name, saves });
  await once(child, 'message');
  return child;
}

async function round(processes) {
  const results = [];
  for (const child of processes) {
    child.send('go');
    const [result] = await once(child, 'message');
    results.push(result);
  }
  if (new Set(results.map(({ scores }) => scores)).size > 1)
    throw new Error('They play different games');
  return results.map(({ time }) => time);
}

export async function measure(report) {
  const saves = Array.from({ length: GAMES }, (_, index) =>
    playRandomly(matchOf(saveOf('kartentreppe', {}, [], `${index}`)), 'bench').toSave(),
  );
  const moves = saves.flatMap((save) => save.moves).length;
  const names = Object.keys(CONTENDERS);
  const processes = await Promise.all(names.map((name) => start(name, saves)));
  // They take turns, so that a slow spell of the machine meets them all. The first round warms up.
  const rounds = [];
  while (rounds.length <= ROUNDS) rounds.push(await round(processes));
  rounds.shift();
  for (const child of processes) child.disconnect();

  for (const [index, name] of names.entries()) {
    const median = percentile(
      rounds.map((times) => times[index]),
      0.5,
    );
    report(`Kartentreppe moves a second of CPU, ${name}`, whole((1000 * moves) / median));
  }
  const ratios = rounds.map(([library, peer]) => peer / library);
  const [least, median, most] = [0.01, 0.5, 1].map((share) => percentile(ratios, share).toFixed(1));
  report('The library against boardgame.io', `${median} times (${least} to ${most})`);
}
