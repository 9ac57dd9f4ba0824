import { once } from 'node:events';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { resume } from '../../machines/core/resume.ts';
import { games, matchOf, playRandomly, saveOf } from '../support/games.ts';
import { kartentreppeFor } from './boardgame-io.ts';
import { requirePeer } from './peer.ts';
import { percentile, timed, whole } from './timing.ts';

const GAMES = 1000;
const ROUNDS = 7;

/** Each gives a function that reads a save's moves from text and returns the final scores. */
const CONTENDERS = {
  chart: () => (save) => resume(games.kartentreppe, save).value.snapshot.context.scores,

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

// Each has a thread of its own, so that none runs on code that was compiled for another.
if (!isMainThread) {
  const load = CONTENDERS[workerData.name]();
  const saves = JSON.parse(workerData.saves);
  parentPort.on('message', () => {
    let scores;
    const time = timed(() => (scores = saves.map(load)));
    parentPort.postMessage({ time, scores: scores.join() });
  });
}

async function round(threads) {
  const results = [];
  for (const thread of threads) {
    thread.postMessage('go');
    results.push(...(await once(thread, 'message')));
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
  const threads = names.map(
    (name) =>
      new Worker(new URL(import.meta.url), { workerData: { name, saves: JSON.stringify(saves) } }),
  );
  // They take turns, so that a slow spell of the machine meets them all. The first round warms up.
  const rounds = [];
  while (rounds.length <= ROUNDS) rounds.push(await round(threads));
  rounds.shift();
  await Promise.all(threads.map((thread) => thread.terminate()));

  for (const [index, name] of names.entries()) {
    const median = percentile(
      rounds.map((times) => times[index]),
      0.5,
    );
    report(`Kartentreppe moves a second, ${name}`, whole((1000 * moves) / median));
  }
  const ratios = rounds.map(([chart, peer]) => peer / chart);
  const [least, median, most] = [0.01, 0.5, 1].map((share) => percentile(ratios, share).toFixed(1));
  report('The chart against boardgame.io', `${median} times (${least} to ${most})`);
}
