import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../server/client.ts';
import { AT_A_TIME, inBatches, KARTENTREPPE, openTable } from './tables.ts';
import { ms, percentile, range, whole } from './timing.ts';
import { cpuMs, peakMegabytes } from './usage.ts';

// The two loads of Kartentreppe under which servers are compared.

const GAMES_A_ROUND = 150;
const ROUNDS = 5;
const CROWD = { tables: 2000, everyMs: 5000, forMs: 60_000 };

/** Our server as a contender: a name, the process that counts, and a way to open a table. */
export function contender(name, server, { screen = false } = {}) {
  return { name, pid: server.child.pid, open: () => openTable(server, KARTENTREPPE, { screen }) };
}

/** The server's CPU time for each move, seating included. */
async function cpuPerMove({ pid, open }, random) {
  const before = cpuMs(pid);
  let [started, moves] = [0, 0];
  const playOn = async () => {
    while (started++ < GAMES_A_ROUND) {
      const table = await open(random);
      while (!table.isOver()) await table.move(random);
      table.close();
      moves += table.length();
    }
  };
  await Promise.all(Array.from({ length: AT_A_TIME }, playOn));
  return (cpuMs(pid) - before) / moves;
}

/**
 * They take turns, so that a slow spell of the machine meets them all. The first round warms up.
 * Returns each contender's CPU a move, by round.
 */
export async function takeTurns(contenders, random, report) {
  const rounds = [];
  while (rounds.length <= ROUNDS) {
    const round = [];
    for (const each of contenders) round.push(await cpuPerMove(each, random));
    rounds.push(round);
  }
  const costs = contenders.map((_, index) => rounds.slice(1).map((round) => round[index]));
  for (const [index, { name }] of contenders.entries())
    report(`CPU a move, ${name}`, range(costs[index], ms));
  return costs;
}

/** Each table moves on its own beat, and is replaced by a new one when its game ends. */
export async function holdCrowd({ name, pid, open }, report) {
  const random = seededRandom(2);
  const tables = await inBatches(CROWD.tables, () => open(random));
  const [start, cpuBefore, waits] = [performance.now(), cpuMs(pid), []];
  const playAt = async (_, index) => {
    for (let due = random(CROWD.everyMs); due < CROWD.forMs; due += CROWD.everyMs) {
      await sleep(start + due - performance.now());
      waits.push(await tables[index].move(random));
      if (!tables[index].isOver()) continue;
      tables[index].close();
      tables[index] = await open(random);
    }
  };
  await Promise.all(tables.map(playAt));
  const [median, slow] = [0.5, 0.99].map((share) => percentile(waits, share));
  const load = (100 * (cpuMs(pid) - cpuBefore)) / CROWD.forMs;
  const memory = peakMegabytes(pid);
  const used = `${whole(memory)} MB, ${whole(load)}% of a core`;
  report(
    `${whole(CROWD.tables)} tables, ${name}`,
    `median ${ms(median)}, 99th percentile ${ms(slow)}, ${used}`,
  );
  for (const table of tables) table.close();
  return { median, '99th percentile': slow, memory, CPU: load };
}
