import { io } from 'socket.io-client';
import { match } from '../../machines/kartentreppe/rules.ts';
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
export async function servePeer(gameFor) {
  const game = { ...gameFor(requirePeer('core')), playerView };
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

/** Plays one random game through its lobby and its socket protocol, and returns the moves made. */
export async function playPeerGame(port, random) {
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
  for (; !players[0].state.ctx.gameover; moves++) {
    const { playerID, socket, credentials, state } = players[players[0].state.ctx.currentPlayer];
    const legal = legalMoves(state);
    const [type, ...args] = legal[random(legal.length)];
    const action = { type: 'MAKE_MOVE', payload: { type, args, playerID, credentials } };
    socket.emit('update', action, state['_stateID'], matchID, playerID);
    await Promise.all(players.map(async (each) => (each.state = await next(each, 'update'))));
  }
  for (const { socket } of players) socket.close();
  return moves;
}
