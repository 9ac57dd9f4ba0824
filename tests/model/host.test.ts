import assert from 'node:assert/strict';
import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { toMove } from '../../machines/core/moment.ts';
import { formatMove } from '../../machines/core/notation.ts';
import { localAccess } from '../../machines/host/access.ts';
import { linkTo } from '../../machines/host/host.ts';
import { hostMachine } from '../../machines/host/machine.ts';
import { matchOf, PAIR, saveOf, words } from '../support/games.ts';
import { simulatedTime } from '../support/rig.ts';
import { endings, never, runTimedPaths } from './timed-paths.ts';

const VERSUS = [PAIR[0], { name: 'Computer', bot: 'easy' }];
const INCREMENT_MS = 2000;
const PACE = { leastMs: 600, mostMs: 800 };
const HOUR_MS = 3_600_000;
const WAITS = { blink: 700, second: 1000, minute: 61_000, hour: HOUR_MS + 1 };

/** Whether it comes back the same from JSON text, which drops only fields that are undefined. */
function isPlainJson(value) {
  if (value === null || ['string', 'boolean'].includes(typeof value)) return true;
  if (typeof value === 'number') return Number.isFinite(value) && !Object.is(value, -0);
  if (Array.isArray(value)) return [...value].every(isPlainJson);
  if (value?.constructor !== Object) return false;
  return Object.values(value).every((field) => field === undefined || isPlainJson(field));
}

/** What a link must be told, worked out from what it did and from the moves that it was shown. */
class RuleBook {
  hasFailed = false;

  constructor(update, frame, opensPaused) {
    this.times = update.clock && [...update.clock.left];
    this.plies = frame.seen.plies;
    this.isPaused = Boolean(update.clock) && opensPaused && this.plies > 0 && !update.standing;
    this.note(update);
  }

  note({ standing, awaited, players, version }) {
    Object.assign(this, { isOver: standing !== null, mover: awaited[0], version });
    this.isComputerAwaited = awaited.some((seat) => players[seat].bot);
  }

  get running() {
    const runs = this.plies > 0 && !this.isPaused && !this.isOver && !this.hasFailed;
    return runs ? this.mover : null;
  }

  get computer() {
    if (this.hasFailed) return 'failed';
    return this.isComputerAwaited && !this.isPaused ? 'thinking' : 'idle';
  }

  see(update) {
    const { plies = this.plies } = update.frames.at(-1)?.seen ?? {};
    if (update.version > this.version) this.hasFailed = false;
    if ((plies > this.plies && !this.isPauseLater) || update.standing) this.isPaused = false;
    this.plies = plies;
    this.note(update);
  }
}

function build(match, { stores = false, clock = 'running' }, inspect) {
  const time = simulatedTime();
  const input = {
    match,
    time,
    ask: never,
    store: stores ? never : undefined,
    pace: PACE,
    clock,
  };
  const host = createActor(hostMachine, { input, clock: time, inspect });
  const heard = [];
  let toldAt = 0;
  const link = linkTo(
    host,
    localAccess(match, true),
  )((message) => {
    heard.push(message);
    if (message.type === 'update') toldAt = time.now();
  });
  host.start();
  const updates = () => heard.filter(({ type }) => type === 'update');
  const book = new RuleBook(heard[0], heard[0].frames[0], clock === 'paused');
  const now = () => host.getSnapshot();
  const firstMove = (seat) => {
    const { game, snapshot } = now().context.match;
    const move = game.candidates(snapshot, seat).find((each) => snapshot.can({ ...each, seat }));
    return move ? formatMove({ game, snapshot }, { ...move, seat }) : 'nothing';
  };
  let [plays, stored, read] = [0, match.version, 1];
  let spectator;
  const play = (move, version) => () => {
    plays++;
    link.send({ type: 'play', move, version });
  };
  const request = (type) => () => link.send({ type });

  function stimuli() {
    const [advisor, store] = [endings(host, 'advisor'), endings(host, 'store')];
    const { deferred, attempt } = now().context;
    const ofStore = store && {
      stored: () => {
        stored = attempt.outcome.value.at(-1).version;
        store.resolve();
      },
      storeFails: store.reject,
    };
    if (deferred.length > 0) return ofStore;
    return {
      move: () => play(firstMove(0))(),
      reply: () => play(firstMove(1))(),
      stale: play('resign', -1),
      ...Object.fromEntries(
        words('takeback offer resign nonsense').map((move) => [move, play(move)]),
      ),
      ...Object.fromEntries(
        words('pause resume retry save lookAway uncover').map((type) => [type, request(type)]),
      ),
      ...Object.fromEntries(Object.entries(WAITS).map(([name, ms]) => [name, () => time.pass(ms)])),
      sleep: () => time.sleep(WAITS.minute),
      gesture: () => link.send({ type: 'gesture', gesture: { type: 'resign' } }),
      visit: () => {
        if (spectator) spectator = spectator.close();
        else spectator = linkTo(host, { seats: [], isTrusted: true, isScreen: false })(() => {});
      },
      answer: advisor && (() => advisor.resolve({ move: firstMove(1) })),
      blunder: advisor && (() => advisor.resolve({ move: 'nonsense' })),
      crash: advisor?.reject,
      ...ofStore,
    };
  }

  function check(stimulus, path) {
    for (const message of heard.slice(read)) {
      assert.ok(isPlainJson(message), path);
      if (message.type === 'update') book.see(message);
    }
    read = heard.length;
    const { clock: reading, computer, version } = updates().at(-1);
    // A turn that was already being stored does not end a pause.
    if (stimulus === 'pause' && !book.isPaused)
      book.isPauseLater = now().matches({ match: 'storing' });
    if (stimulus === 'stored' || stimulus === 'storeFails') book.isPauseLater = false;
    const mayPause = reading && !book.isOver;
    if (mayPause && (stimulus === 'pause' || stimulus === 'resume'))
      book.isPaused = stimulus === 'pause';
    if (stimulus === 'crash') book.hasFailed = true;
    if (stimulus === 'retry') book.hasFailed = false;
    // A bad or unstored answer fails once its move is due, which the book does not time.
    if (/blunder|storeFails/.test(path) && computer.type === 'failed') book.hasFailed = true;

    assert.equal(computer.type, book.computer, path);
    assert.deepEqual(
      reading && [reading.running[0] ?? null, reading.isPaused],
      book.times && [book.running, book.isPaused],
      path,
    );
    if (book.running !== null && stimulus === 'minute' && now().matches({ match: 'ready' })) {
      // A clock that still runs has time left.
      expect(reading.left[book.running], path).toBeGreaterThan(time.now() - toldAt);
    }
    // Nobody hears of a move that is not stored, and no move goes unanswered.
    assert.equal(version, stores ? stored : now().context.match.version, path);
    const answers = heard.filter(
      ({ type, frames }) => type === 'refused' || frames?.some(({ by }) => by !== null),
    );
    if (now().matches({ match: 'ready' })) assert.ok(answers.length >= plays, path);
  }

  function key() {
    const { value, context } = now();
    const { snapshot } = context.match;
    const left =
      context.since === null
        ? null
        : context.match.clocks[toMove(context.match)] - (time.now() - context.since);
    const plies = snapshot.context.ply?.count ?? context.match.version;
    return [
      value,
      snapshot.value,
      plies === 0,
      plies % 2,
      context.deferred.map(({ type }) => type),
      context.attempt?.outcome.value?.[0].cause.event.type,
      now().matches({ computers: { thinking: 'pacing' } }) && context.answer === 'nonsense',
      left !== null && left <= 0,
      now().matches({ computers: 'thinking' }) && time.now() >= context.dueAt,
      context.links.length,
    ];
  }

  return { stimuli, check, key };
}

function start(name, { save, ...options }, allows) {
  const { state: match } = matchOf(save);
  return { name, build: (inspect) => build(match, options, inspect), allows: words(allows) };
}

const timed = (setup, moves, minutes = 0.5) =>
  saveOf('chess', { clock: { minutes, increment: INCREMENT_MS / 1000 }, ...setup }, moves);

const STARTS = [
  start(
    { en: 'two people on a clock', de: 'zwei Menschen mit Uhr' },
    { save: timed() },
    'move reply stale nonsense takeback offer resign pause resume minute sleep',
  ),
  start(
    { en: 'a resumed game', de: 'eine fortgesetzte Partie' },
    { save: timed({}, ['e4']), clock: 'paused' },
    'reply takeback resume save',
  ),
  start(
    { en: 'a finished game', de: 'eine beendete Partie' },
    { save: timed({}, ['resign']) },
    'pause move save',
  ),
  start({ en: 'a long game', de: 'eine lange Partie' }, { save: timed({}, ['e4'], 90) }, 'hour'),
  start(
    { en: 'a computer', de: 'ein Computer' },
    { save: timed({ players: VERSUS }) },
    'move takeback pause resume retry answer blunder crash blink sleep',
  ),
  start(
    { en: 'slow storage', de: 'ein langsamer Speicher' },
    { save: timed({ players: VERSUS }, ['e4']), stores: true },
    'move takeback answer stored storeFails retry pause blink minute',
  ),
  start(
    { en: 'a shared screen', de: 'ein gemeinsamer Bildschirm' },
    { save: saveOf('kartentreppe') },
    'move reply lookAway uncover gesture visit',
  ),
];

test('the paths generated from the host’s chart keep its promises, and cover every state and transition', async () => {
  expect(await runTimedPaths(hostMachine, STARTS)).toEqual([]);
});
