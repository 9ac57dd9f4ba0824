import { withPhones } from './phone.ts';
import { SCENES } from './tap-scenes.ts';
import { ms, percentile, times } from './timing.ts';

// TAPS_SCENES (a pattern) and TAPS_ROUNDS shorten a run. TAPS_TRACE names a folder for Chromium's traces.
const { TAPS_SCENES = '', TAPS_ROUNDS = 3, TAPS_TRACE } = process.env;

/** The scenes take short turns, since the machine's speed drifts. */
const TIMED_IN_A_TURN = 8;
const PEERS = ['chessground', 'chessground and chess.js'];
const SHARES = [0.5, 0.9];
const TRACED = [
  'devtools.timeline',
  'disabled-by-default-devtools.timeline',
  'disabled-by-default-v8.cpu_profiler',
  'blink.user_timing',
  'loading',
];

async function takeTurn({ name, scene, phone, timed }, round) {
  const { page, slowDown, tap } = phone;
  const browser = page.context().browser();
  if (TAPS_TRACE) {
    const path = `${TAPS_TRACE}/${name} ${round}.json`;
    await browser.startTracing(page, { path, categories: TRACED });
  }
  await slowDown();
  while (scene.kinds.some((kind) => timed[kind].length < round * TIMED_IN_A_TURN)) {
    const { point, kind } = await scene.next(page);
    await tap(point);
    if (!kind) continue;
    const answer = await page.waitForFunction(
      () => window.taps.at(-1).shown - window.taps.at(-1).began,
    );
    timed[kind].push(await answer.jsonValue());
  }
  await slowDown(1);
  if (TAPS_TRACE) await browser.stopTracing();
}

function against(samples, others) {
  const ratios = SHARES.map((share) => percentile(samples, share) / percentile(others, share));
  return ratios.map(times).join(' / ');
}

function reportOn(tables, report) {
  const timedAt = (wanted) => tables.find(({ name }) => name === wanted)?.timed;
  report('Tap to its result', 'median / 90th percentile');
  for (const { name, timed } of tables) {
    const early = name.endsWith('late') && timedAt(name.split(',')[0]);
    for (const [kind, samples] of Object.entries(timed)) {
      const figures = [
        `${samples.length} taps`,
        SHARES.map((share) => ms(percentile(samples, share))).join(' / '),
        ...(PEERS.includes(name) ? [] : PEERS).map(
          (peer) => `${against(samples, timedAt(peer)['a move'])} ${peer}`,
        ),
        early && `${against(samples, early[kind])} early`,
      ];
      report(`${name}, ${kind}`, figures.filter(Boolean).join('; '));
    }
  }
}

export function measure(report) {
  const names = Object.keys(SCENES).filter(
    (name) => PEERS.includes(name) || name.match(TAPS_SCENES),
  );
  return withPhones(async (openPhone) => {
    const tables = [];
    for (const name of names) {
      const scene = SCENES[name]();
      const phone = await openPhone(scene.finger);
      await scene.open(phone.page);
      const timed = Object.fromEntries(scene.kinds.map((kind) => [kind, []]));
      tables.push({ name, scene, phone, timed });
    }
    for (let round = 1; round <= TAPS_ROUNDS; round++)
      for (const table of tables) await takeTurn(table, round);
    reportOn(tables, report);
  });
}
