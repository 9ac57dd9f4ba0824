import { describe, expect, test } from 'vitest';
import { createActor } from 'xstate';
import { logOf, toSave } from '../../machines/core/match.ts';
import { pick } from '../../machines/core/random.ts';
import { createHost, linkTo } from '../../machines/host/host.ts';
import { tableMachine } from '../../src/table/machine.ts';
import { isOwnTurn, legalOf } from '../../src/table/view.ts';
import { GAME_IDS, matchOf, saveOf, SHORT_SETUPS } from '../support/games.ts';
import { flush, overWire, simulatedTime } from '../support/rig.ts';

// Whole games in which every message, both ways, is JSON text and arrives late.

const DELAY_MS = 300;
const PATIENCE = 40;
const GIVING_UP = /^(resign|accept|flag|quit|leave|claim)/;

const SEATINGS = {
  'a screen each and a spectator': (players) => ({
    players,
    links: [...players.map((_, seat) => [seat]), []],
  }),
  'one shared screen': (players) => ({ players, links: [[...players.keys()]] }),
  'a computer': (players) => ({
    players: players.map((player, seat) => (seat > 0 ? { ...player, bot: 'easy' } : player)),
    links: [[0]],
  }),
};

function choose(legal, seed, version) {
  const texts = legal.map(({ text }) => text);
  const preferred = texts.filter((text) => GIVING_UP.test(text) === version >= PATIENCE);
  return pick(preferred.length > 0 ? preferred : texts, `${seed} ${version}`);
}

describe.each(GAME_IDS)('%s', (id) => {
  test.each(Object.keys(SEATINGS))(
    'with %s is played to its end, and no secret crosses',
    async (who) => {
      const seed = `wire ${who}`;
      const { players, links } = SEATINGS[who](saveOf(id).setup.players);
      const time = simulatedTime();
      const ask = async ({ legal }) => ({ move: choose(legal, seed, now().version) });
      const { state: match } = matchOf(saveOf(id, { ...SHORT_SETUPS[id], players }, [], seed));
      const host = createHost({
        match,
        time,
        ask,
        store: async () => {},
        clock: 'running',
      }).start();
      const now = () => host.getSnapshot().context.match;
      const leaks = [];

      const tables = links.map((seats) => {
        const watch = (text, message) => {
          const { game, snapshot } = now();
          const hidden = ['nobody', ...seats].map((viewer) => game.hidden(snapshot, viewer));
          // Cards that go into a reshuffle, or into the next round's shoe, were seen before.
          const seenBefore = JSON.stringify(logOf(now()));
          const secrets = hidden[0].filter(
            (card) =>
              hidden.every((cards) => cards.includes(card)) && !seenBefore.includes(`"${card}"`),
          );
          leaks.push(...[seed, ...secrets].filter((secret) => text.includes(`"${secret}"`)));
          expect(JSON.parse(text)).toEqual(message);
        };
        const link = linkTo(host, { seats, isTrusted: false, isScreen: true });
        const connect = overWire(link, (deliver) => time.setTimeout(deliver, DELAY_MS), watch);
        return createActor(tableMachine, { input: { connect, ask, time }, clock: time }).start();
      });

      while (!tables.every((table) => table.getSnapshot().matches({ screen: 'over' }))) {
        for (const table of tables) {
          const state = table.getSnapshot();
          const { seats = [], awaited = [], version } = state.context.update ?? {};
          const isAsked =
            isOwnTurn(state) || (state.matches({ screen: 'open' }) && seats.includes(awaited[0]));
          if (isAsked) table.send({ type: 'play', move: choose(legalOf(state), seed, version) });
          else table.send({ type: 'uncover' });
        }
        await flush();
        time.pass(DELAY_MS);
      }

      const replayed = matchOf(toSave(now()));
      expect([replayed.toMove, replayed.moves.length > 8, leaks]).toEqual([null, true, []]);
      for (const table of tables) {
        const { log, update } = table.getSnapshot().context;
        expect(log).toEqual(replayed.log);
        expect(update.standing).toMatchObject(replayed.snapshot.output);
      }
    },
  );
});
