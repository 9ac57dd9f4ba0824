import assert from 'node:assert/strict';
import { expect, test } from 'vitest';
import { createActor, fromCallback, fromPromise } from 'xstate';
import { visitMachine } from '../../src/online/visit/machine.ts';
import { words } from '../support/games.ts';
import { simulatedTime } from '../support/rig.ts';
import { endings, never, runTimedPaths } from './timed-paths.ts';

const LIMIT_MS = 60_000;
const REQUESTS = 'findToken join leave save keepSeat changeCode';
const SAVE = { moves: [] };
const failed = (code, more) => ({ ok: false, problem: code ? { code, ...more } : null });
const each = (names, valueOf) =>
  Object.fromEntries(words(names).map((name) => [name, valueOf(name)]));

/** What docs/protocol.md has a server answer to `attend`. */
function answerOf({ phase, seated, late, trouble, hasNext, code }, table, token) {
  if (trouble) return { error: { code: 'noSuchTable', ofGame: trouble === 'game' || undefined } };
  const seats = seated.includes(token) ? [1] : [];
  const people = [{ isOwn: [...seated, ...late].includes(token) }];
  const common = { table, code, seats, people };
  if (table === 'NEXT') return { status: { ...common, waiting: false, over: false } };
  const [cancelled, waiting] = [phase === 'cancelled' || undefined, phase === 'waiting'];
  const over = cancelled || phase === 'over';
  return { status: { ...common, waiting, over, cancelled, next: hasNext ? 'NEXT' : undefined } };
}

/** The rules a second time: where a device belongs once it has heard all and nothing is asked. */
function placeOf({ error, status }, { token, link }) {
  if (error?.ofGame) return 'turnedAway.cannotRun';
  if (error?.code === 'notSeated') return 'turnedAway.badLink';
  if (error) return token && !link ? 'turnedAway.missing' : 'turnedAway.noTable';
  const isSeated = status.seats.length > 0;
  if (status.cancelled) return 'cancelled';
  if (link) return isSeated ? 'attending.choosingSeat' : 'turnedAway.badLink';
  if (status.waiting) return isSeated ? 'attending.waiting.staying' : 'attending.invited.reading';
  if (status.over) return 'attending.inGame.over';
  return isSeated ? 'attending.inGame.playing' : 'attending.inGame.watching';
}

/** The rig that is running. Providing a chart takes as long as a path, so all rigs share one. */
let current;

const machine = visitMachine.provide({
  actors: {
    ...each(REQUESTS, () => fromPromise(never)),
    connection: fromCallback(({ input }) => current.connect(input)),
  },
  guards: { isConnected: () => !current.device.isOffline },
  actions: {
    ...each('tellRefusal tellSeatFreed tellNoSeat', (name) => () => current.tell(name)),
    setTokenAside: () => (current.device.isAside = true),
    forgetTable: () => (current.device.kept = undefined),
  },
});

/** A server with one table and its rematch, a device that keeps one token, and a person. */
function rigFor({ phase = 'waiting', seated = [], code = 'FIRST', kept, link }, inspect) {
  const time = simulatedTime();
  const server = { phase, seated, late: [], code };
  const device = { kept, isAside: false, hasSaved: false };
  /** The open connection, and what it has told the visit. */
  let line = null;
  /** What the server made of the request that is under way. */
  let outcome;
  let told = [];
  current = {
    device,
    tell: (name) => told.push(name),
    connect({ table, at = table, token }) {
      line = { table: at, token };
      return () => (line = null);
    },
  };
  const seat = link ? { token: link, link: { replacesSeat: Boolean(kept) } } : { token: kept };
  const input = { device: { settings: () => ({}) }, table: 'FIRST', ...seat };
  const visit = createActor(machine, { input, clock: time, inspect }).start();
  const now = () => visit.getSnapshot();
  const heard = {};

  function news() {
    const answer = answerOf(server, line.table, line.token);
    const isStranger = !line.told && answer.status?.people[0].isOwn === false && line.token;
    return isStranger && !answer.status.cancelled ? { error: { code: 'notSeated' } } : answer;
  }
  const hasNews = () => line !== null && JSON.stringify(news()) !== line.told;

  function deliver() {
    const answer = news();
    Object.assign(heard, { answer, token: line.token, link: now().context.link });
    line.told = JSON.stringify(answer);
    visit.send({ type: answer.error ? 'turnedAway' : 'status', ...answer });
  }

  function judgeJoin() {
    Object.assign(device, { kept: 'own', isAside: false });
    outcome = server.isCrowded || server.phase === 'cancelled' ? failed('tableFull') : { ok: true };
    if (outcome.ok) server[server.phase === 'waiting' ? 'seated' : 'late'] = ['own'];
  }

  function reply(request, given) {
    outcome = undefined;
    request.resolve({ ...given, token: 'own' });
  }

  function stimuli() {
    if (now().status !== 'active') return {};
    const { findToken, join, leave, save, keepSeat, changeCode } = each(REQUESTS, (id) =>
      endings(visit, id),
    );
    const request = join ?? leave;
    const sending = (type, more) =>
      now().can({ type, ...more }) && (() => visit.send({ type, ...more }));
    const changing = (isPossible, changes) => isPossible && (() => Object.assign(server, changes));
    const isOpen = server.phase === 'waiting';
    return {
      deliver: hasNews() && deliver,
      begin: changing(isOpen, { phase: 'playing' }),
      crowd: changing(server.phase === 'playing' && !server.isCrowded, { isCrowded: true }),
      cancel: changing(isOpen, { phase: 'cancelled' }),
      free: changing(isOpen && server.seated.length > 0, { seated: [] }),
      end: changing(server.phase === 'playing', { phase: 'over' }),
      loseEnd: changing(server.phase === 'over' && !server.hasNext, { phase: 'playing' }),
      rematch: changing(server.phase === 'over', { hasNext: true }),
      loseData: changing(!server.trouble, { trouble: 'data' }),
      loseGame: changing(!server.trouble, { trouble: 'game' }),
      mend: changing(server.trouble, { trouble: undefined }),
      goOffline: () => (device.isOffline = true),
      otherTabJoins: isOpen && !device.kept && judgeJoin,
      seatTaken:
        server.seated.includes(device.kept) && sending('seatTaken', { token: device.kept }),
      join: sending('join', { name: 'Ben' }),
      ...each('leave retry switchSeat', sending),
      judge:
        request &&
        !outcome &&
        (join ? judgeJoin : () => ([outcome, server.seated] = [{ ok: true }, []])),
      answer: request && outcome && (() => reply(request, outcome)),
      silence: request && (() => reply(request, failed())),
      find:
        findToken && (() => findToken.resolve({ token: device.isAside ? undefined : device.kept })),
      keep:
        keepSeat &&
        (() => {
          Object.assign(device, { kept: now().context.token, isAside: false });
          keepSeat.resolve();
        }),
      forward: changeCode && (() => changeCode.resolve()),
      save:
        save &&
        (() => {
          device.hasSaved = true;
          save.resolve({ ok: true, value: { save: SAVE } });
        }),
      limit: save && (() => save.resolve(failed('tooFast', { retryAfterMs: LIMIT_MS }))),
      waitBriefly: () => time.pass(1000),
      wait: () => time.pass(LIMIT_MS),
    };
  }

  let before = now();
  function check(stimulus, path) {
    const state = now();
    const isAsking = Object.keys(state.children).some((id) => id !== 'connection');
    const isSettled = heard.answer && !isAsking && (line === null || (line.told && !hasNews()));
    if (isSettled && !state.matches('left')) {
      const place = placeOf(heard.answer, heard);
      assert.ok(state.matches(place), `${path}: ${JSON.stringify(state.value)} for ${place}`);
      // Only the wait for the save may hold a device back from the rematch.
      if (heard.answer.status?.next) expect(state.context.save, path).toBeUndefined();
    }
    // A token is given up only for one that works, or when the table is done with.
    if (kept && device.kept !== kept && state.status === 'active')
      expect(seated, path).toContain(device.kept);
    if (state.status === 'done') expect(device.kept, path).toBeUndefined();
    if (link && state.context.link && state.status === 'active')
      assert.deepEqual([device.kept, device.isAside], [kept, false], path);
    if (state.hasTag('shown')) assert.equal(state.context.table, code, path);
    if (line?.table === 'NEXT')
      assert.deepEqual([device.hasSaved, line.token], [true, seat.token], path);
    if (state.matches('attending.inGame.over.betweenGames'))
      assert.equal(state.context.save, SAVE, path);
    // Nobody is told of a loss that they have not had, and no loss goes untold.
    const hasLostSeat = state.matches('unseated') && !before.matches('unseated');
    assert.equal(told.filter((name) => /Seat/.test(name)).length, hasLostSeat ? 1 : 0, path);
    if (hasLostSeat) expect(server.seated, path).not.toContain(heard.token);
    if (stimulus === 'join')
      assert.equal(told.includes('tellRefusal'), device.isOffline === true, path);
    if (stimulus === 'waitBriefly') assert.deepEqual(state.value, before.value, path);
    [told, before] = [[], state];
  }

  function key() {
    const { value, context } = now();
    const { table, token, status, heldBack } = context;
    return [value, server, device, line, outcome, table, token, context.link, status, heldBack];
  }
  return { stimuli, check, key };
}

const STARTS = [
  [
    { en: 'an invitation', de: 'eine Einladung' },
    {},
    'join judge answer silence begin crowd cancel free',
  ],
  [
    { en: 'a latecomer', de: 'ein Nachzügler' },
    { phase: 'playing' },
    'join judge answer silence crowd goOffline',
  ],
  [
    { en: 'the code of a later game', de: 'der Code eines späteren Spiels' },
    { phase: 'playing', code: 'EVENING', kept: 'own', seated: ['own'] },
    'forward',
  ],
  [
    { en: 'an invitation with no line', de: 'eine Einladung ohne Verbindung' },
    {},
    'join goOffline',
  ],
  [
    { en: 'an invitation in two tabs', de: 'eine Einladung in zwei Tabs' },
    {},
    'otherTabJoins seatTaken begin',
  ],
  [
    { en: 'a seat before the game', de: 'ein Platz vor der Partie' },
    { kept: 'own', seated: ['own'] },
    'leave judge answer silence begin cancel free',
  ],
  [
    { en: 'a seat in a game', de: 'ein Platz in einer Partie' },
    { phase: 'playing', kept: 'own', seated: ['own'] },
    'end loseEnd rematch save limit waitBriefly wait',
  ],
  [
    { en: 'a spectator', de: 'ein Zuschauer' },
    { phase: 'playing' },
    'end rematch save loseData mend retry',
  ],
  [
    { en: 'a server in trouble', de: 'ein Server mit Störungen' },
    { phase: 'playing', kept: 'own', seated: ['own'] },
    'loseData loseGame mend retry',
  ],
  [
    { en: 'a private link', de: 'ein privater Link' },
    { link: 'other', seated: ['other'] },
    'begin free loseData',
  ],
  [
    { en: 'a link to a second seat', de: 'ein Link zu einem zweiten Platz' },
    { link: 'other', kept: 'own', seated: ['own', 'other'] },
    'switchSeat free',
  ],
].map(([name, start, allows]) => ({
  name,
  build: (inspect) => rigFor(start, inspect),
  allows: [...words('deliver find keep'), ...words(allows)],
}));

test('on the paths generated from the visit’s chart, a device is where the server has it and keeps its seat', async () => {
  expect(await runTimedPaths(visitMachine, STARTS)).toEqual([]);
});
