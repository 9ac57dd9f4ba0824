import assert from 'node:assert/strict';
import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { DECK } from '../../machines/core/cards.ts';
import { entriesSince, logOf } from '../../machines/core/match.ts';
import { localAccess } from '../../machines/host/access.ts';
import { logFor } from '../../machines/host/frames.ts';
import { createHost, linkTo } from '../../machines/host/host.ts';
import { tableMachine } from '../../src/table/machine.ts';
import { hintOf, isCovered, isCoverGuarded, legalOf, sightOf } from '../../src/table/view.ts';
import { matchOf, PAIR, saveOf, words } from '../support/games.ts';
import { overWire, simulatedTime } from '../support/rig.ts';
import { endings, never, runTimedPaths } from './timed-paths.ts';

const MOST_UNDER_WAY = 2;
const DOUBLE_TAP_MS = 300;
const KEY_RUN_MS = 900;

/** A real host at the end of a line whose messages arrive only when the path says so. */
function build(match, inspect, logMoves) {
  const time = simulatedTime();
  const host = createHost({ match, time, ask: never, clock: 'off' }).start();
  const line = [];
  const access = { ...localAccess(match, true), logMoves };
  const wired = overWire(linkTo(host, access), (deliver, message) => {
    line.push({ deliver, ...message });
  });
  let isLosing = false;
  const connect = (receive) => {
    const link = wired(receive);
    function send(request) {
      if (request.type !== 'older') return isLosing || link.send(request);
      const { before } = request;
      // In chess the start and each move log one entry.
      const page = isLosing ? undefined : { entries: logOf(match).slice(0, before + 1), since: 0 };
      const deliver = () => receive({ type: 'paged', before, page });
      return line.push({ type: page ? 'page' : 'noPage', deliver });
    }
    return { ...link, send };
  };
  const table = createActor(tableMachine, {
    input: { connect, ask: never, time },
    clock: time,
    inspect,
  }).start();
  const now = () => table.getSnapshot();
  const command = (type) => () => table.send({ type });
  const play = (move) => () => table.send({ type: 'play', move });
  /** Whoever lifted the cover last is in front of the screen, until they leave it. */
  let reader = null;
  let lastSeenUncovered = time.now();
  let lastEarlyKey = -Infinity;
  let delivered;

  function uncover() {
    if (now().matches({ screen: { covered: 'ready' } })) reader = 'arriving';
    table.send({ type: 'uncover' });
  }

  function stimuli() {
    const deliver =
      line.length > 0 &&
      (() => {
        delivered = line.shift();
        delivered.deliver();
      });
    if (!now().context.update || line.length >= MOST_UNDER_WAY) return { deliver };
    const [advisor, computer] = [endings(table, 'advisor'), endings(host, 'advisor')];
    return {
      deliver,
      move: play(now().context.update.legal.at(-1)?.text ?? 'nothing'),
      nonsense: play('nonsense'),
      ...Object.fromEntries(
        words('skip dismiss askHint dropHint askOlder pause resume retry save').map((type) => [
          type,
          command(type),
        ]),
      ),
      disclose: () => table.send({ type: 'disclose', isOn: false }),
      gesture: () => table.send({ type: 'gesture', gesture: { type: 'cancelPromotion' } }),
      fault: () => table.send({ type: 'fault', detail: 'planted' }),
      lookAway: () => {
        [reader, lastEarlyKey] = [null, -Infinity];
        table.send({ type: 'lookAway' });
      },
      uncover,
      key: () => {
        if (isCoverGuarded(now())) lastEarlyKey = time.now();
        table.send({ type: 'keyPressed' });
      },
      uncoverInVain: () => {
        isLosing = true;
        uncover();
        isLosing = false;
      },
      askOlderInVain: () => {
        isLosing = true;
        table.send({ type: 'askOlder' });
        isLosing = false;
      },
      replaceLog: () => {
        const { update, trail } = now().context;
        const { entries, tail } = logFor(host.getSnapshot().context.match, access, 'omniscient');
        table.send({ ...update, frames: [{ ...trail.at(-1), entries, tail, replacesLog: true }] });
      },
      blink: () => time.pass(DOUBLE_TAP_MS),
      wait: () => time.pass(700),
      waitLong: () => time.pass(1800),
      advise: advisor && (() => advisor.resolve({ move: 'any', values: {} })),
      crash: advisor?.reject,
      computerMoves: computer && (() => computer.resolve({ move: 'discard 6D' })),
      computerFails: computer?.reject,
    };
  }

  function check(stimulus, path) {
    const { update, log, logSince, refusal } = now().context;
    if (!update || now().matches({ screen: 'broken' })) return;
    const truth = host.getSnapshot().context.match;
    const { seen, viewer } = sightOf(now());
    if (reader === 'arriving' && !isCovered(now())) reader = viewer;

    const expected = logSince > 0 ? entriesSince(truth, logSince) : logOf(truth);
    assert.deepEqual(log, expected.slice(0, log.length), path);
    if (update.cover && seen.hand.length > 0) assert.equal(viewer, reader, path);
    if (isCovered(now())) assert.deepEqual([hintOf(now()), legalOf(now())], [null, []], path);
    if (!isCovered(now())) lastSeenUncovered = time.now();
    if (now().matches({ screen: { covered: 'ready' } })) {
      expect(time.now() - lastSeenUncovered, path).toBeGreaterThan(DOUBLE_TAP_MS);
      expect(time.now() - lastEarlyKey, path).toBeGreaterThan(KEY_RUN_MS);
    }
    // Once all has arrived, no cover stays down over a hand that the host has given out.
    if (isCovered(now()) && line.length === 0) assert.equal(update.cover.isCovered, true, path);
    // A request for the hand that got lost is made again.
    if (stimulus === 'waitLong' && now().matches({ screen: { covered: 'lifting' } }))
      expect(line, path).not.toEqual([]);
    if (stimulus === 'deliver' && delivered.type === 'refused')
      assert.deepEqual(refusal, delivered.problem, path);
    const versions = line.filter(({ type }) => type === 'play').map(({ version }) => version);
    assert.equal(new Set(versions).size, versions.length, path);
    if (line.length > 0 || !now().hasTag('showsMoves')) return;
    // With nothing under way, a table that takes moves shows the very position that the host has.
    expect([now().matches({ screen: 'open' }), log.length, seen], path).toEqual([
      true,
      expected.length,
      truth.game.observe(truth.snapshot, viewer),
    ]);
  }

  const key = () => {
    const { value, context } = now();
    const { snapshot, version } = host.getSnapshot().context.match;
    const isBehind = version !== context.update?.version;
    return [
      value,
      line.map(({ type }) => type),
      snapshot.value,
      isBehind,
      context.refusal !== null,
      context.update?.cover?.isCovered,
      context.logSince,
      Math.min(context.upcoming.length, 2),
    ];
  };
  return { stimuli, check, key };
}

function start(name, save, allows, logMoves) {
  const { state: match } = matchOf(save);
  return { name, build: (inspect) => build(match, inspect, logMoves), allows: words(allows) };
}

const STARTS = [
  start(
    { en: 'a shared screen', de: 'ein gemeinsamer Bildschirm' },
    saveOf('kartentreppe', { deck: DECK }),
    'deliver move skip lookAway uncover uncoverInVain blink wait waitLong askHint',
  ),
  start(
    { en: 'keys at the cover', de: 'Tasten bei verdeckten Karten' },
    saveOf('kartentreppe'),
    'deliver key uncover wait waitLong',
  ),
  start(
    { en: 'hints and refusals', de: 'Tipps und Ablehnungen' },
    saveOf('chess'),
    'deliver nonsense dismiss askHint dropHint advise crash lookAway fault',
  ),
  start(
    { en: 'a computer', de: 'ein Computer' },
    saveOf('kartentreppe', { players: [PAIR[0], { name: 'C', bot: 'easy' }], deck: DECK }),
    'deliver computerMoves computerFails move askHint waitLong',
  ),
  start(
    { en: 'a cut log', de: 'ein gekürzter Verlauf' },
    saveOf('chess', {}, words('e4 e5 Nf3')),
    'deliver askOlder askOlderInVain replaceLog',
    1,
  ),
  start({ en: 'the end', de: 'das Ende' }, saveOf('chess'), 'deliver move skip lookAway'),
  start(
    { en: 'requests for the host', de: 'Anfragen an den Host' },
    saveOf('chess'),
    'deliver gesture pause resume retry save disclose',
  ),
];

test('the paths generated from the table’s chart keep its promises, and cover every state and transition', async () => {
  expect(await runTimedPaths(tableMachine, STARTS)).toEqual([]);
});
