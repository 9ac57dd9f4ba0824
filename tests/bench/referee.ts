// A far stronger Stockfish than the product's says what a move really costs.
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { Chess } from 'chess.js';

const DEBIANS = '/usr/games/stockfish';
export const STOCKFISH =
  process.env.SPIELTISCH_REFEREE ?? (existsSync(DEBIANS) ? DEBIANS : 'stockfish');
const DEPTH = { best: 12, compare: 16 };
/** lichess's curve, from centipawns to winning chances. */
const SLOPE = 0.00368208;
const SCORE = /score (cp|mate) (-?\d+) .* pv (\w+)/;

function chanceOf(move, output) {
  const reports = output.map((line) => SCORE.exec(line));
  const [, unit, score] = reports.findLast((report) => report?.[3] === move);
  return unit === 'mate' ? Number(score > 0) : 1 / (1 + Math.exp(-SLOPE * score));
}

export async function startReferee() {
  const child = spawn(STOCKFISH);
  await new Promise((resolve, reject) => child.on('spawn', resolve).on('error', reject));
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const { value: name } = await lines.next();

  async function search(fen, count, limits) {
    const commands = ['ucinewgame', `setoption name MultiPV value ${count}`, `position fen ${fen}`];
    child.stdin.write(`${commands.join('\n')}\ngo ${limits}\n`);
    const output = [];
    while (!output.at(-1)?.startsWith('bestmove')) output.push((await lines.next()).value.trim());
    return output;
  }

  /** The winning chances that the last move of a line gives away. */
  async function costOf(line) {
    const board = new Chess();
    const { before, lan: made } = line.map((san) => board.move(san)).at(-1);
    const [, best] = (await search(before, 1, `depth ${DEPTH.best}`)).at(-1).split(' ');
    if (best === made) return 0;
    const output = await search(before, 2, `depth ${DEPTH.compare} searchmoves ${best} ${made}`);
    return Math.max(0, chanceOf(best, output) - chanceOf(made, output));
  }
  return { name: name.split(' by ')[0], costOf, stop: () => child.stdin.end() };
}
