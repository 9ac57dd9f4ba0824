import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../server/client.ts';
import { AT_A_TIME, inBatches, KARTENTREPPE, openTable } from './tables.ts';
import { ms, percentile, range, whole } from './timing.ts';
import { cpuMs, peakMegabytes } from './usage.ts';

// The two loads of Kartentreppe under which servers are compared.

const GAMES_A_ROUND = 300;
const ROUNDS = 5;
const CROWD = { tables: 2000, everyMs: 5000, forMs: 60_000 };

/** Our servers as a contender: a name, the processes that count, and a way to open a table. */
export function contender(name, servers, { screen = false } = {}) {
  const pids = servers.map(({ child }) => child.pid);
  return { name, pids, open: () => openTable(servers, KARTENTREPPE, { screen }) };
}

/** The servers' CPU time for each move, seating included. */
async function cpuPerMove({ pids, open }, random) {
  const before = cpuMs(...pids);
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
  return (cpuMs(...pids) - before) / moves;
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
export async function holdCrowd({ name, pids, open }, report) {
  const random = seededRandom(2);
  const tables = await inBatches(CROWD.tables, () => open(random));
  const [start, cpuBefore, waits] = [performance.now(), cpuMs(...pids), []];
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
  const load = (100 * (cpuMs(...pids) - cpuBefore)) / CROWD.forMs;
  const memory = pids.map(peakMegabytes);
  const used = `${memory.map(whole).join(' and ')} MB, ${whole(load)}% of a core`;
  report(
    `${whole(CROWD.tables)} tables, ${name}`,
    `median ${ms(median)}, 99th percentile ${ms(slow)}, ${used}`,
  );
  for (const table of tables) table.close();
  return { median, '99th percentile': slow, memory: Math.max(...memory), CPU: load };
}
