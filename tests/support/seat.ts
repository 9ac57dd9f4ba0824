import { createActor } from 'xstate';
import { movesOf, toSave } from '../../machines/core/match.ts';
import { localAccess } from '../../machines/host/access.ts';
import { createHost, linkTo } from '../../machines/host/host.ts';
import { COMPUTER_PACE } from '../../src/table/time.ts';
import { tableMachine } from '../../src/table/machine.ts';
import { askForSave, sightOf } from '../../src/table/view.ts';
import { matchOf, PAIR } from './games.ts';
import { flush, simulatedTime } from './rig.ts';

export const AGAINST_COMPUTER = [PAIR[0], { name: 'Computer', bot: 'hard' }];

/** A host and a table as the browser sets them up, on simulated time and with a puppet advisor. */
export function sitDown(save, { game, access, pauseBefore, ...options } = {}) {
  const { state: match } = matchOf(save, game);
  const time = simulatedTime();
  const saves = [];
  const questions = [];
  const ask = (question) =>
    new Promise((answer, fail) => questions.push({ question, answer, fail }));
  const store = async (played) => void saves.push(toSave(played));
  const host = createHost({
    match,
    time,
    ask,
    store,
    pace: COMPUTER_PACE,
    clock: 'paused',
    ...options,
  });
  const connect = linkTo(host, access ?? localAccess(match, true));
  const table = createActor(tableMachine, {
    input: { connect, ask, time, pauseBefore },
    clock: time,
  }).start();
  host.start();
  const state = () => table.getSnapshot();
  const send = async (event) => {
    table.send(typeof event === 'string' ? { type: event } : event);
    await flush();
  };
  return {
    host,
    time,
    saves,
    questions,
    state,
    send,
    screen: () => state().value.screen,
    update: () => state().context.update,
    seen: () => sightOf(state()).seen,
    moves: () => movesOf(host.getSnapshot().context.match),
    save: () => askForSave(table),
    play: (move) => send({ type: 'play', move }),
    async wait(ms) {
      await flush();
      time.pass(ms);
      await flush();
    },
  };
}
