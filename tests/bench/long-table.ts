import { setTimeout as sleep } from 'node:timers/promises';
import { attending, Client, playMoves, seededRandom } from '../server/client.ts';
import { slowestMoveElsewhere } from './bystander.ts';
import { Screens } from './screens.ts';
import { crash, withServer } from './servers.ts';
import { BLACKJACK, inBatches, playedTable, SLOW_CHESS } from './tables.ts';
import { ms, percentile, range, times, whole } from './timing.ts';
import { fineCpuMs } from './usage.ts';

const GAMES = [
  { name: 'Blackjack', style: BLACKJACK, lengths: [900, 9000], warmUpLength: 250 },
  { name: 'Chess', style: SLOW_CHESS, lengths: [60, 600], warmUpLength: 70 },
];
const TABLES_A_LENGTH = 3;
const TABLES_TO_WARM_UP = 30;
const RESTARTS = 3;
/** What a server puts off until after its answer counts too. */
const AFTERMATH_MS = 100;
/** V8 goes on optimising in the background, and that is no cost of the next table. */
const COMPILING_MS = 1000;
const QUIET_MS = 2000;
const SPECTATORS = 150;
const MOVES_WATCHED = 30;

/** Returns the server's CPU for a screen's `attend`, and the size of the answer. */
async function open(server, { id, tokens }) {
  const client = await Client.connect(server);
  const before = fineCpuMs(server.child.pid);
  const answer = await client.ask('attend', { table: id, token: tokens[0], screen: true });
  if (answer.error) throw new Error(`A table did not open: ${answer.error.code}`);
  await sleep(AFTERMATH_MS);
  const cpu = fineCpuMs(server.child.pid) - before;
  client.close();
  return { cpu, bytes: Buffer.byteLength(JSON.stringify(answer)) };
}

async function openInTurn(server, tables) {
  const openings = [];
  for (const table of tables) openings.push(await open(server, table));
  return openings;
}

async function playTables(server) {
  const random = seededRandom(6);
  const play = (count, style, length) =>
    inBatches(count, () => playedTable(server, style, length, random));
  const kindOf = async ({ name, style }, length) => ({
    name: `${name}, ${whole(length)} moves`,
    tables: await play(TABLES_A_LENGTH, style, length),
  });
  const playGame = async (game) => {
    const [warmUp, short, long] = await Promise.all([
      play(TABLES_TO_WARM_UP, game.style, game.warmUpLength),
      ...game.lengths.map((length) => kindOf(game, length)),
    ]);
    return { ...game, warmUp, short, long };
  };
  return Promise.all(GAMES.map(playGame));
}

/** Afterwards the server's code is warm, and it has none of the measured tables in memory. */
async function restart(server, games, options) {
  await crash(server, options);
  await server.start();
  for (const { id, tokens } of games.flatMap(({ warmUp }) => warmUp))
    (await attending(server, { table: id, token: tokens[0], screen: true })).close();
  await sleep(COMPILING_MS);
}

async function costOfOpening(server, games, report) {
  const kinds = games.flatMap(({ short, long }) => [short, long]);
  const openings = new Map(kinds.map((kind) => [kind, []]));
  for (let round = 0; round < RESTARTS; round++) {
    await restart(server, games);
    // The lengths take turns, so that code that is still warming up favours neither.
    for (let index = 0; index < TABLES_A_LENGTH; index++)
      for (const kind of kinds) openings.get(kind).push(await open(server, kind.tables[index]));
  }
  const all = (kind, figure) => openings.get(kind).map((opening) => opening[figure]);
  const median = (kind, figure) => percentile(all(kind, figure), 0.5);
  for (const { short, long } of games) {
    for (const kind of [short, long]) {
      const answer = `an answer of ${whole(median(kind, 'bytes'))} bytes`;
      report(`Opening ${kind.name}`, `CPU ${range(all(kind, 'cpu'), ms)}, ${answer}`);
    }
    const ratio = (figure) => times(median(long, figure) / median(short, figure));
    report('  ten times the length', `${ratio('cpu')} the CPU, ${ratio('bytes')} the bytes`);
  }
}

async function waitsElsewhere(server, games, report) {
  const reportWait = async (what, task) =>
    report(`  ${what}`, ms(await slowestMoveElsewhere(server, task)));
  for (const losesSnapshots of [false, true]) {
    await restart(server, games, { losesSnapshots });
    report('The slowest move at another table', `${losesSnapshots ? 'without' : 'with'} snapshots`);
    await reportWait('while nothing else happens', () => sleep(QUIET_MS));
    for (const { name, tables } of games.flatMap(({ short, long }) => [short, long]))
      await reportWait(`opening ${name}`, () => openInTurn(server, tables));
  }
}

async function spectators(server, { style, long }, report) {
  const [table] = long.tables;
  const player = await attending(server, { table: table.id, token: table.tokens[0] });
  const visits = Array.from({ length: SPECTATORS }, () => ({ table: table.id }));
  let screens;
  const arriving = await slowestMoveElsewhere(server, () => {
    screens = new Screens(server, visits);
    return screens.settled;
  });
  report(`${SPECTATORS} spectators arrive at ${long.name}`, screens.describe());
  report('  the slowest move at another table', ms(arriving));
  const playing = await slowestMoveElsewhere(server, async () => {
    for (let move = 0; move < MOVES_WATCHED; move++)
      await playMoves([player], [style.pick(player.status)]);
  });
  report(`  and while ${screens.connected} watch ${MOVES_WATCHED} moves`, ms(playing));
}

export function measure(report) {
  return withServer(async (server) => {
    const games = await playTables(server);
    await costOfOpening(server, games, report);
    await waitsElsewhere(server, games, report);
    await spectators(server, games[0], report);
  });
}
