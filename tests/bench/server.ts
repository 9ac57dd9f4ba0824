import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Cluster } from '../postgres/cluster.ts';
import { pickMove, seat, seededRandom } from '../server/client.ts';
import { ServerProcess } from '../server/process.ts';
import { kartentreppeFor } from './boardgame-io.ts';
import { playPeerGame, servePeer } from './boardgame-io-server.ts';
import { ms, percentile, whole } from './timing.ts';

const AT_A_TIME = 50;
const GAMES_A_ROUND = 300;
const ROUNDS = 5;
const CROWD = { tables: 2000, everyMs: 5000, forMs: 60_000 };
const MS_A_TICK = 10;

if (process.argv[2] === 'peer') await servePeer(kartentreppeFor);

/** User and system time of all its threads, and of the children that have ended. */
function cpuMs(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return MS_A_TICK * fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0);
}

const peakMegabytes = (pid) =>
  /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] / 1024;
const total = (pids) => pids.reduce((sum, pid) => sum + cpuMs(pid), 0);

/** Returns the time until the opponent has the update. */
async function moveAt({ clients }, random) {
  const { toMove, version } = clients[0].status;
  const start = performance.now();
  const answer = clients[toMove].play(pickMove(clients[toMove].status, random));
  await clients[1 - toMove].until((status) => status.version > version);
  const time = performance.now() - start;
  if ((await answer) !== 'ok') throw new Error('A move was refused');
  await clients[toMove].until((status) => status.version > version);
  for (const client of clients) client.heard.length = 0;
  return time;
}

async function playOwnGame(servers, random, screen) {
  const table = await seat(servers, 'kartentreppe', {}, { screen });
  while (!table.clients[0].status.over) await moveAt(table, random);
  for (const client of table.clients) client.close();
  return table.clients[0].status.version;
}

/** The servers' CPU time for each move, seating included. */
async function cpuPerMove(pids, playGame) {
  const before = total(pids);
  let [started, moves] = [0, 0];
  const playOn = async () => {
    while (started++ < GAMES_A_ROUND) {
      const made = await playGame();
      moves += made;
    }
  };
  await Promise.all(Array.from({ length: AT_A_TIME }, playOn));
  return (total(pids) - before) / moves;
}

/** They take turns, so that a slow spell of the machine meets them all. The first round warms up. */
async function compare(contenders, report) {
  const rounds = [];
  while (rounds.length <= ROUNDS) {
    const round = [];
    for (const [, pids, playGame] of contenders) round.push(await cpuPerMove(pids, playGame));
    rounds.push(round);
  }
  for (const [index, [name]] of contenders.entries()) {
    const times = rounds.slice(1).map((round) => round[index]);
    const [least, median, most] = [0.01, 0.5, 1].map((share) => ms(percentile(times, share)));
    report(`CPU a move, ${name}`, `${median} (${least} to ${most})`);
  }
}

/** Each table moves on its own beat, and is replaced by a new one when its game ends. */
async function holdCrowd(name, servers, screen, report) {
  const random = seededRandom(2);
  const open = () => seat(servers, 'kartentreppe', {}, { screen });
  const tables = [];
  while (tables.length < CROWD.tables)
    tables.push(...(await Promise.all(Array.from({ length: AT_A_TIME }, open))));
  const pids = servers.map(({ child }) => child.pid);
  const [start, cpuBefore, times] = [performance.now(), total(pids), []];
  const playAt = async (_, index) => {
    for (let due = random(CROWD.everyMs); due < CROWD.forMs; due += CROWD.everyMs) {
      await sleep(start + due - performance.now());
      times.push(await moveAt(tables[index], random));
      if (!tables[index].clients[0].status.over) continue;
      for (const client of tables[index].clients) client.close();
      tables[index] = await open();
    }
  };
  await Promise.all(tables.map(playAt));
  const [median, slow] = [0.5, 0.99].map((share) => ms(percentile(times, share)));
  const load = whole((100 * (total(pids) - cpuBefore)) / CROWD.forMs);
  const memory = pids.map((pid) => whole(peakMegabytes(pid))).join(' and ');
  report(
    `${whole(CROWD.tables)} tables, ${name}`,
    `median ${median}, 99th percentile ${slow}, ${memory} MB, ${load}% of a core`,
  );
  for (const client of tables.flatMap(({ clients }) => clients)) client.close();
}

async function withServers(count, flags, task) {
  const all = ['--no-rate-limit', '--log-level', 'warn', ...flags];
  const servers = Array.from({ length: count }, () => new ServerProcess(all));
  try {
    await task(await Promise.all(servers.map((server) => server.start())));
  } finally {
    await Promise.all(servers.map((server) => server.remove()));
  }
}

async function besideThePeer([server], report) {
  const random = seededRandom(1);
  const peer = spawn(process.execPath, [new URL(import.meta.url).pathname, 'peer']);
  const port = Number(String(await once(peer.stdout, 'data')));
  const own = (screen) => [[server.child.pid], () => playOwnGame([server], random, screen)];
  const contenders = [
    ['SQLite', ...own(false)],
    ['SQLite, with frames for two screens', ...own(true)],
    ['boardgame.io, in memory', [peer.pid], () => playPeerGame(port, random)],
  ];
  await compare(contenders, report).finally(() => peer.kill());
}

async function onPostgres(report) {
  const cluster = await new Cluster().create();
  const flags = ['--database', await cluster.database()];
  const random = seededRandom(3);
  try {
    await withServers(2, flags, (servers) => {
      const pids = servers.map(({ child }) => child.pid);
      const playGame = () => playOwnGame(servers, random, false);
      return compare([['two servers on PostgreSQL', pids, playGame]], report);
    });
    await withServers(2, flags, (servers) =>
      holdCrowd('two servers on PostgreSQL', servers, false, report),
    );
  } finally {
    cluster.remove();
  }
}

export async function measure(report) {
  await withServers(1, [], (servers) => besideThePeer(servers, report));
  await withServers(1, [], (servers) => holdCrowd('SQLite', servers, false, report));
  await withServers(1, [], (servers) => holdCrowd('SQLite, with frames', servers, true, report));
  await onPostgres(report);
}
