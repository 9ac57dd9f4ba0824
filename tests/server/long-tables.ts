import { seat } from './client.ts';

/** A table at which Ann, alone, has played so many rounds, standing on every hand. */
export async function longBlackjack(server, rounds) {
  const setup = { players: [{ name: 'Ann', chips: 100_000 }] };
  const { table, tokens, clients } = await seat(server, 'blackjack', setup);
  const [client] = clients;
  while (client.status.seen.round <= rounds) {
    const { legal, version } = client.status;
    const move = ['bet 5', 'decline', 'stand', 'again'].find((each) => legal.includes(each));
    const outcome = await client.play(move);
    if (outcome !== 'ok') throw new Error(`${move}: ${outcome}`);
    await client.until((status) => status.version > version);
    client.heard.length = 0;
  }
  return { table, token: tokens[0], client };
}

/** Quiet moves, with a pawn's step often enough that neither repetition nor the 75 moves end the game. */
export async function longChess(server, plies) {
  const { table, tokens, clients } = await seat(server, 'chess', {}, { hints: true });
  const seen = new Set();
  for (let ply = 0; ply < plies; ply++) {
    const mover = clients[ply % 2];
    const { legal, seen: position } = await mover.until(({ version }) => version === ply);
    const kind = ply % 20 < 2 ? /^[a-h][3-6]$/ : /^[NBRQK][a-h][1-8]$/;
    const isNew = (move) => !seen.has(`${position.fen.split(' ')[0]} ${move}`);
    const fitting = legal.filter((move) => kind.test(move) && isNew(move));
    const move = fitting[(ply * 7) % fitting.length] ?? legal[0];
    seen.add(`${position.fen.split(' ')[0]} ${move}`);
    await mover.play(move);
  }
  await Promise.all(clients.map((client) => client.until(({ version }) => version === plies)));
  return { table, tokens, clients };
}
