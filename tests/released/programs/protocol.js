// A client as the manual of 1.1 describes it. It prints a line of JSON for each answer of the
// server whose address it is given.
import { io } from 'socket.io-client';

const [address] = process.argv.slice(2);
const FIELDS = `game version seats players computers present creatorSeats isCreator waiting over
  standing cancelled toMove awaited ownVersion hints proposal mayPropose`.split(/\s+/);
const sockets = [];
const print = (step, value) => console.log(JSON.stringify({ step, value }));

/** What is the same in every run: no id, sentence, time or shuffled card. */
function steady(answer) {
  const { error, table, token, save, seen, legal, next, clocks } = answer;
  if (error) return { code: error.code, message: typeof error.message };
  const isChess = answer.game === 'chess';
  return {
    ...Object.fromEntries(FIELDS.map((name) => [name, answer[name]])),
    table: table?.length,
    token: token && typeof token,
    next: next?.length,
    clocks: clocks?.length,
    moves: save?.moves,
    ...(isChess && { legal, fen: seen?.fen }),
  };
}

function connect(name) {
  const socket = io(address, { transports: ['websocket'], forceNew: true });
  sockets.push(socket);
  async function ask(request, payload = {}) {
    const answer = await socket.emitWithAck(request, payload);
    print(`${name}: ${request} ${payload.move ?? payload.what ?? ''}`.trim(), steady(answer));
    return answer;
  }
  const update = (fits) =>
    new Promise((resolve) => socket.on('update', (status) => fits(status) && resolve(status)));
  return { ask, update, send: socket.emitWithAck.bind(socket) };
}

const [ann, ben, watcher] = ['Ann', 'Ben', 'A spectator'].map(connect);
const OPEN = { open: true };
const duel = { players: [{ name: 'Ann' }, OPEN] };

const clock = { minutes: 30, increment: 0 };
const annsSeat = await ann.ask('create', { game: 'chess', setup: { ...duel, clock }, hints: true });
const { table } = annsSeat;
await ann.ask('attend', annsSeat);
const started = ann.update(({ waiting }) => !waiting);
const joining = { table, name: 'Ben', ownToken: 'a-token-that-ben-has-made' };
const bensSeat = { table, token: (await ben.ask('join', joining)).token };
print('a join can be redone', (await ben.ask('join', joining)).token === bensSeat.token);
print('Ann is told', (await started).players);
await ben.ask('attend', { ...bensSeat, table: table.toLowerCase().replace(/.{5}/, '$&-') });
await watcher.ask('join', { table, name: 'Cy' });
await watcher.ask('attend', { table: 'BBBBBBBBBB' });
await watcher.ask('attend', { table, token: 'nobody-has-this-token-here' });
await watcher.ask('attend', { table });
await watcher.ask('play', { move: 'e4', version: 0 });

await ben.ask('play', { move: 'e5', version: 0 });
await ann.ask('play', { move: 'e4', version: 0 });
await ann.ask('play', { move: 'e4', version: 0 });
await ann.ask('save');
await ann.ask('propose', { what: 'takeback' });
await ben.ask('attend', bensSeat);
await ben.ask('decline');
await ann.ask('propose', { what: 'takeback' });
await ben.ask('propose', { what: 'takeback' });
await ann.ask('attend', annsSeat);
await ann.ask('play', { move: 'd4', version: 2 });
await ben.ask('leave');
await watcher.ask('save');
for (const client of [ann, ben]) await client.ask('propose', { what: 'rematch' });
const { next } = await ann.ask('attend', annsSeat);
await ann.ask('attend', { ...annsSeat, table: next });

await ann.ask('create', { game: 'kartentreppe', setup: { ...duel, seed: 'mine' } });
const cancelled = await ann.ask('create', { game: 'kartentreppe', setup: duel });
await ann.ask('attend', cancelled);
await ann.ask('leave');
await ann.ask('attend', cancelled);
await ben.ask('join', { table: cancelled.table, name: 'Ben' });

const three = { players: [...duel.players, OPEN] };
const cards = await ann.ask('create', { game: 'blackjack', setup: three });
await ben.ask('join', { table: cards.table, name: 'Ben' });
await ann.ask('attend', cards);
await ann.ask('free', { seat: 1 });
await ann.ask('fill', { seat: 2, level: 'easy' });
await ann.ask('attend', cards);

const pair = { players: [{ name: 'Ann' }, { name: 'Abe' }] };
const own = await ann.ask('create', { game: 'kartentreppe', setup: pair });
await ann.ask('attend', { ...own, screen: true });
await ann.ask('cover', { covered: false });
const { legal, seen, version } = await ann.ask('attend', own);
print('a hand of Kartentreppe', [seen.hand.length, seen.columns.length]);
print('a listed move', await ann.send('play', { move: legal.at(-1), version }));

print('server.json', await (await fetch(`${address}server.json`)).json());
print('/healthz', (await fetch(`${address}healthz`)).status);
const metrics = await (await fetch(`${address}metrics`)).text();
print(
  '/metrics',
  ['open_tables', 'connections', 'request_seconds'].map((name) =>
    metrics.includes(`spieltisch_${name}`),
  ),
);
for (const socket of sockets) socket.close();
