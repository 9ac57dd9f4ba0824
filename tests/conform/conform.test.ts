import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { BIN } from '../cli/run.ts';
import { matchOf } from '../support/games.ts';

const PYTHON = readFileSync('docs/kartentreppe.py', 'utf8');
const ADAPTER = [process.execPath, resolve('tests/conform/adapter.js')];
const folder = mkdtempSync(join(tmpdir(), 'spieltisch-'));
afterAll(() => rmSync(folder, { recursive: true }));

function conform(args, env = {}) {
  const options = { env: { ...process.env, LC_ALL: 'en_GB.UTF-8', TMPDIR: folder, ...env } };
  return new Promise((done) =>
    execFile(process.execPath, [BIN, 'conform', ...args], options, (error, stdout) =>
      done({ status: error?.code ?? 0, stdout }),
    ),
  );
}

async function report(game, command, env) {
  const { status, stdout } = await conform(
    [game, '--json', '--timeout', '5', '--', ...command],
    env,
  );
  return { status, ...JSON.parse(stdout) };
}

let planted = 0;

/** The manual's Kartentreppe, with one text in place of another. */
function python(right, wrong) {
  expect(PYTHON).toContain(right);
  const file = join(folder, `planted-${planted++}.py`);
  writeFileSync(file, PYTHON.replace(right, wrong));
  return ['python3', file];
}

describe.concurrent('Kartentreppe in Python', () => {
  test('passes as the manual has it, and misses only what one screen and a deal cannot reach', async () => {
    const found = await report('kartentreppe', python('', ''));
    expect(found).toMatchObject({ status: 0, ok: true, faults: [], boundaries: { missed: [] } });
    const missed = found.transitions.missed.map(
      (name) => /resign|cover|reveal|discardPileIsEmpty/.exec(name)?.[0],
    );
    expect(missed).toEqual(['resign', 'cover', 'reveal', 'discardPileIsEmpty']);
    expect(found.neverCompared).toEqual(expect.arrayContaining(['collected', 'legal']));
    expect(found.neverCompared).not.toContain('scores');
  });

  // Each with what the message must say, and the fewest moves in which the rules let it show.
  test.each([
    [
      '6 points for a destroy',
      '< DESTROY_COST',
      '<= DESTROY_COST',
      /refuses “destroy .*mayDestroy: moverCanPayForOpenCard says yes/,
      3,
    ],
    [
      '4 points for a destroy',
      '< DESTROY_COST',
      '< 4',
      /accepts “destroy .*moverCanPayForOpenCard says no/,
      2,
    ],
    [
      'a second destroy',
      'if self.has_destroyed:',
      'if False:',
      /accepts “destroy .*mustPlay, the chart has no transition/,
      3,
    ],
    [
      'a queen of 10 points',
      '"Q": 15',
      '"Q": 10',
      /seen.scores\[.\] should be .*scoreBothCards/,
      1,
    ],
    ['a move out of turn', 'seat != self.mover', 'False', /accepts .* It is the turn of seat/, 0],
    ['no tie', ' or self.scores[0] == self.scores[1]', '', /seen.winner should be null/],
    [
      'a reshuffle that keeps the discards',
      'self.discard_pile = []\n                ',
      '',
      /seen.discardPile should be \[\].*reshuffling/,
    ],
    [
      'a destroy that is no progress',
      'self.has_destroyed = self.has_progress',
      'self.has_destroyed',
      /over should be false.*nothingRemovedSinceShuffle says no/,
    ],
    [
      'a refusal that costs points',
      'raise Illegal("too few',
      'self.scores[self.mover] -= 5; raise Illegal("too few',
      /refuses “destroy .*changes seen.scores/,
      0,
    ],
    [
      'a refusal that counts as progress',
      'raise Illegal("too few',
      'self.has_progress = True; raise Illegal("too few',
      /only after it has refused “destroy/,
    ],
    ['a crash', 'if not column:', 'if False:', /ended \(exit status 1\) and did not answer/],
  ])('fails with %s', async (_, right, wrong, message, fewest) => {
    const { status, faults } = await report('kartentreppe', python(right, wrong));
    expect([status, faults]).toMatchObject([1, [{ message: expect.stringMatching(message) }]]);
    // How far a fault is shrunk depends on the machine's speed.
    expect(matchOf(faults[0].save).moves.length).toBeLessThanOrEqual(
      fewest === undefined ? 500 : 2 * fewest + 2,
    );
  });

  test('shows both positions, and the way through the chart', async () => {
    const { stdout } = await conform(['kartentreppe', '--', ...python('"K": 20', '"K": 21')]);
    expect(stdout).toMatch(/The chart +Your program\n(.*\n)*.*≠ +scores +\d+ \d+ +\d+ \d+\n/);
    expect(stdout).toMatch(
      /playing.turn: Combine a hand card.*\n +moversCardFitsOpenCard says yes/,
    );
    const input = readFileSync(/were sent: (.*)/.exec(stdout)[1], 'utf8');
    expect(JSON.parse(input.split('\n')[0])).toMatchObject({
      setup: { deck: { length: 52 } },
      shuffles: [],
    });
  });

  test.each([
    [
      'prints other things',
      'step = json',
      'print("Welcome!"); step = json',
      /not a JSON object.*Welcome!.*stderr/,
    ],
    ['answers twice', 'print(json', 'for _ in "12": print(json', /more than one line/],
    [
      'hangs',
      '    refusal = {}',
      '    refusal = {}\n    while "move" in step: pass',
      /did not answer .* within 5 s/,
    ],
    [
      'leaves out all of seen',
      '"seen": seen',
      '"seen": {"x": 1}',
      /nothing to compare: seen has none of the fields hand/,
    ],
    [
      'answers a refusal with its error alone',
      '{**status(game), **refusal}',
      'refusal or status(game)',
      /nothing to compare in “over”/,
    ],
  ])('says so if it %s', async (_, right, wrong, message) => {
    const { status, faults } = await report('kartentreppe', python(right, wrong));
    expect([status, faults[0].message]).toEqual([1, expect.stringMatching(message)]);
  });
});

test('names a command that is not there', async () => {
  const { faults } = await report('chess', [join(folder, 'nothing')]);
  expect(faults[0].message).toMatch(/could not be started.*ENOENT/);
});

describe.concurrent.each([
  ['hearts', 'earlyHearts', /“play .H”.*leadsNoEarlyHeart says no/, /^$/],
  [
    'blackjack',
    'freeSurrender',
    /accepts “surrender”.*maySurrender says no/,
    /askingEach|playerHasGone|^round — /,
  ],
  ['chess', 'noStalemate', /over should be true.*noMoveIsLeft says yes/, /Promotion|imported/],
])('%s', (game, FAULT, message, notAtOneScreen) => {
  test('passes with our own rules, at every transition and boundary', async () => {
    const found = await report(game, ADAPTER);
    expect(found).toMatchObject({ ok: true, faults: [], boundaries: { missed: [] } });
    expect(found.transitions.missed.filter((name) => !notAtOneScreen.test(name))).toEqual([]);
  });

  test(`fails with ${FAULT}`, async () => {
    expect((await report(game, ADAPTER, { FAULT })).faults[0].message).toMatch(message);
  });
});
