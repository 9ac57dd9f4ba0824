import { setTimeout as sleep } from 'node:timers/promises';
import { Client, seat, seededRandom } from '../server/client.ts';
import { withServer } from './servers.ts';
import { CHESS, KARTENTREPPE } from './tables.ts';
import { ms, range, seconds } from './timing.ts';
import { cpuMs } from './usage.ts';

const PERSON = 0;
const PERSON_THINKS_MS = 200;
const CLOCK_SECONDS = 20;
const PLAY_MS = { alone: 10_000, crowded: 30_000 };
const ABANDONED = { tables: 55, forMs: 10_000 };

const HARD = { name: 'hard chess', people: 30, style: CHESS, bot: 'hard' };
const EASY = [
  { name: 'easy Kartentreppe', people: 1, style: KARTENTREPPE, bot: 'easy' },
  {
    name: `easy chess with ${CLOCK_SECONDS} s on the clock`,
    people: 1,
    style: CHESS,
    bot: 'easy',
    clock: { minutes: CLOCK_SECONDS / 60 },
  },
];

/** Returns how long each of the computer's turns took. */
async function playGame(server, { style, bot, clock }, end, random) {
  const players = [{ name: 'Ann' }, { name: 'Computer', bot }];
  const [client] = (await seat(server, style.game, { players, clock })).clients;
  const isDue = ({ over, toMove }) => over || toMove === PERSON;
  const replies = [];
  while (!client.status.over && performance.now() < end) {
    await sleep(PERSON_THINKS_MS);
    if (client.status.over) break;
    const [start, { version }] = [performance.now(), client.status];
    const outcome = await client.play(style.pick(client.status, random));
    if (outcome !== 'ok' && !client.status.over) throw new Error(`A move was refused: ${outcome}`);
    const after = await client.until((status) => status.version > version && isDue(status));
    // After a destroy in Kartentreppe, or a game's last move, there is no reply.
    if (after.version > version + 1) replies.push(performance.now() - start);
  }
  client.close();
  const { over, clocks } = client.status;
  return { replies, isLostOnTime: over && clocks?.[1 - PERSON] === 0 };
}

async function playGames(server, group, end, random) {
  const games = [];
  const playOn = async () => {
    while (performance.now() < end) games.push(await playGame(server, group, end, random));
  };
  await Promise.all(Array.from({ length: group.people }, playOn));
  const replies = games.flatMap((game) => game.replies);
  const waits = `${replies.length} replies in ${range(replies, ms)}`;
  if (!group.clock) return waits;
  const lost = games.filter(({ isLostOnTime }) => isLostOnTime).length;
  return `${waits}, the computer lost ${lost} of ${games.length} games on time`;
}

async function playTogether(server, groups, forMs, report) {
  const [end, random] = [performance.now() + forMs, seededRandom(7)];
  const figures = await Promise.all(groups.map((group) => playGames(server, group, end, random)));
  for (const [index, { name }] of groups.entries()) report(`  ${name}`, figures[index]);
}

async function share(server, report) {
  report('On an idle server', `for ${seconds(PLAY_MS.alone)}`);
  await playTogether(server, EASY, PLAY_MS.alone, report);
  report(`While ${HARD.people} people play ${HARD.name}`, `for ${seconds(PLAY_MS.crowded)}`);
  await playTogether(server, [...EASY, HARD], PLAY_MS.crowded, report);
}

async function abandon(server, report) {
  const client = await Client.connect(server);
  const players = ['White', 'Black'].map((name) => ({ name, bot: 'hard' }));
  for (let count = 0; count < ABANDONED.tables; count++) {
    const visit = await client.ask('create', { game: 'chess', setup: { players } });
    const outcome = await client.outcome('attend', visit);
    if (outcome !== 'ok') throw new Error(`A table did not open: ${outcome}`);
  }
  client.close();
  const before = cpuMs(server.child.pid);
  await sleep(ABANDONED.forMs);
  report(
    `${ABANDONED.tables} tables of two hard computers, opened and left`,
    `${seconds(cpuMs(server.child.pid) - before)} of CPU in the next ${seconds(ABANDONED.forMs)}`,
  );
}

export async function measure(report) {
  await withServer((server) => share(server, report));
  await withServer((server) => abandon(server, report));
}
