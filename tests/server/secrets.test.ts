import { describe, expect, test } from 'vitest';
import { DECK } from '../../machines/core/cards.ts';
import { cardWords } from '../../src/text/messages/cards.ts';
import { GAME_IDS, matchOf, saveOf, SHORT_SETUPS } from '../support/games.ts';
import { attending, Client, OPEN, pickMove, seat, seededRandom } from './client.ts';
import { sharedServer } from './fixtures.ts';

const server = sharedServer();
const CARD = /\b[A2-9TJQK][DHSC]\b/g;

/** Notes each byte that the client's WebSocket receives, under the latest version that it has been told. */
function tap(client, viewer) {
  const texts = [];
  client.socket.io.engine.on('data', (text) => texts.push(String(text)));
  // What came before the tap is in the statuses that it has heard.
  texts.push(JSON.stringify(client.heard));
  return { client, viewer, take: () => texts.splice(0).join('\n') };
}

/** The cards that a viewer has had no sight of, up to each version of a game. */
function unknownCards(save, viewer) {
  const match = matchOf({ ...save, moves: [] });
  const seenBefore = new Set();
  const unknownNow = () => {
    const hidden = match.game.hidden(match.snapshot, viewer);
    const inSight = hidden.length > 0 ? DECK.filter((card) => !hidden.includes(card)) : [];
    for (const card of inSight) seenBefore.add(card);
    return hidden.filter((card) => !seenBefore.has(card));
  };
  const lists = [unknownNow()];
  for (const move of save.moves) {
    match.play(move);
    lists.push(unknownNow());
  }
  return lists;
}

async function playWatched(game, screen, random) {
  const players = saveOf(game).setup.players.map((player, index) => (index > 0 ? OPEN : player));
  const setup = { ...SHORT_SETUPS[game], players };
  const { table, tokens, clients } = await seat(server, game, setup, { screen, hints: true });
  const elsewhere = await attending(server, { table, token: tokens[0], screen });
  await elsewhere.ask('attend', { table: (await seat(server, 'chess')).table });
  elsewhere.heard.length = 0;
  const impostor = await Client.connect(server);
  await impostor.ask('attend', { table, token: tokens[0].replace(/^./, '~'), screen });
  const watchers = [...clients, await attending(server, { table, screen })];
  const taps = watchers.map((client, index) =>
    tap(client, index < clients.length ? index : 'nobody'),
  );

  const heard = [];
  for (;;) {
    const { version, toMove, over } = clients[0].status;
    // The last status is the end, after which nothing is secret.
    if (over) break;
    const prying = watchers.flatMap((client) => [
      client !== clients[toMove] && client.ask('play', { move: 'destroy 1', version }),
      client.ask('play', { move: 'nonsense', version }),
      client.ask('save'),
    ]);
    await Promise.all(prying);
    // Attending anew brings the whole log.
    if (random(8) === 0) await watchers.at(-1).ask('attend', { table, screen });
    heard.push(taps.map(({ take }) => take()));
    const made = await clients[toMove].ask('play', {
      move: pickMove(clients[toMove].status, random, 30),
      version,
    });
    await Promise.all(
      watchers.map((client) => client.until((now) => now.version === made.version)),
    );
  }
  const { save } = await clients[0].ask('save');
  const outsiders = JSON.stringify([elsewhere.heard, impostor.heard]);
  for (const client of [...watchers, elsewhere, impostor]) client.close();
  return { table, tokens, save, heard, taps, outsiders };
}

/** The cards that a text names, by their code or in words. */
function cardsIn(text) {
  // A move that cannot be read is answered with the notation's examples.
  const told = text.replaceAll(/combine JH 1|discard 7S|"token":"[^"]+"/g, '');
  const inWords = DECK.filter((card) => told.includes(cardWords.en.name(card)));
  return new Set([...(told.match(CARD) ?? []), ...inWords]);
}

describe.each(GAME_IDS)('in a game of %s', (game) => {
  test.each([
    ['screens', true, 1],
    ['programs', false, 2],
    ['screens', true, 3],
    ['programs', false, 4],
  ])(
    'no byte to %s tells a hidden card, the seed or another’s token (%#)',
    async (_, screen, seed) => {
      const { table, tokens, save, heard, taps, outsiders } = await playWatched(
        game,
        screen,
        seededRandom(seed),
      );
      for (const [index, { viewer }] of taps.entries()) {
        const unknown = unknownCards(save, viewer);
        const secrets = [save.seed, ...tokens.filter((_token, owner) => owner !== viewer)];
        for (const [version, texts] of heard.entries()) {
          const text = texts[index];
          const cards = cardsIn(text);
          expect(
            unknown[version].filter((card) => cards.has(card)),
            `${viewer} at ${version}`,
          ).toEqual([]);
          expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
          expect(text).not.toMatch(/"(?:random|seed|context|key)"/);
        }
      }
      const told = server.output + (await (await fetch(`${server.url}metrics`)).text()) + outsiders;
      expect([save.seed, ...tokens].filter((secret) => told.includes(secret))).toEqual([]);
      expect(told.match(CARD)).toBeNull();
      expect(outsiders).not.toContain(table);
    },
  );
});
