import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { io } from 'socket.io-client';
import { match } from '../../machines/kartentreppe/rules.ts';
import { kartentreppeFor } from './boardgame-io.ts';
import { requirePeer } from './peer.ts';

const DESTROY_COST = 5;

/** As ours does, it hides the other hand, the covered cards, the draw pile and the generator. */
function playerView({ G: { random: _, ...G }, playerID }) {
  return {
    ...G,
    hands: G.hands.map((hand, seat) => (String(seat) === playerID ? hand : hand.length)),
    staircase: G.staircase.map((cards) => ({ height: cards.length, open: cards.at(-1) })),
    drawPile: G.drawPile.length,
  };
}

/** Runs boardgame.io's server with its default store, which is memory, and prints its port. */
async function servePeer() {
  const game = { ...kartentreppeFor(requirePeer('core')), playerView };
  const server = requirePeer('server').Server({ games: [game], origins: false });
  const listen = server.app.listen.bind(server.app);
  server.app.listen = (port, done) => listen(port, '127.0.0.1', done);
  const { appServer } = await server.run(0);
  console.log(appServer.address().port);
}

function legalMoves({ G, ctx }) {
  const seat = Number(ctx.currentPlayer);
  const columns = G.staircase.flatMap(({ open }, index) => (open ? [[open, index + 1]] : []));
  const mayDestroy = ctx.numMoves === 0 && G.scores[seat] >= DESTROY_COST;
  return [
    ...(mayDestroy ? columns.map(([, column]) => ['destroy', column]) : []),
    ...G.hands[seat].flatMap((card) => [
      ...columns.flatMap(([open, column]) =>
        match(card, open) ? [['combine', card, column]] : [],
      ),
      ['discard', card],
    ]),
  ];
}

/** A table like those of `tables.ts`, through the peer's lobby and its socket protocol. */
async function openPeerTable(port, random) {
  const url = `http://127.0.0.1:${port}`;
  const post = async (path, body) => {
    const request = { method: 'POST', headers: { 'Content-Type': 'application/json' } };
    const address = `${url}/games/kartentreppe/${path}`;
    return (await fetch(address, { ...request, body: JSON.stringify(body) })).json();
  };
  const setupData = { seed: String(random(1e9)) };
  const { matchID } = await post('create', { numPlayers: 2, setupData });
  const next = (player, event) =>
    new Promise((resolve) => player.socket.once(event, (_, state) => resolve(state)));
  const players = [];
  for (const playerID of ['0', '1']) {
    const joined = await post(`${matchID}/join`, { playerID, playerName: playerID });
    const socket = io(`${url}/kartentreppe`, { transports: ['websocket'], forceNew: true });
    const player = { playerID, socket, credentials: joined.playerCredentials };
    socket.emit('sync', matchID, playerID, player.credentials, 2);
    players.push(Object.assign(player, { state: (await next(player, 'sync')).state }));
  }
  let moves = 0;
  return {
    isOver: () => Boolean(players[0].state.ctx.gameover),
    length: () => moves,
    async move() {
      const mover = Number(players[0].state.ctx.currentPlayer);
      const { playerID, socket, credentials, state } = players[mover];
      const start = performance.now();
      const legal = legalMoves(state);
      const [type, ...args] = legal[random(legal.length)];
      const action = { type: 'MAKE_MOVE', payload: { type, args, playerID, credentials } };
      socket.emit('update', action, state['_stateID'], matchID, playerID);
      const timeOfUpdate = async (player) => {
        player.state = await next(player, 'update');
        return performance.now() - start;
      };
      const arrivals = await Promise.all(players.map(timeOfUpdate));
      moves++;
      return arrivals[1 - mover];
    },
    close() {
      for (const { socket } of players) socket.close();
    },
  };
}

/** Hands `task` the peer as a contender, in a process of its own. */
export async function withPeer(task) {
  const peer = spawn(process.execPath, [new URL(import.meta.url).pathname, 'peer']);
  try {
    const port = Number(String(await once(peer.stdout, 'data')));
    const open = (random) => openPeerTable(port, random);
    return await task({ name: 'boardgame.io, in memory', pid: peer.pid, open });
  } finally {
    peer.kill();
  }
}

if (process.argv[2] === 'peer') await servePeer();
