import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { pythonPath, timingOutAt } from '../cli/programs.ts';
import { run, scratch } from '../cli/run.ts';
import { matchOf } from '../support/games.ts';
import { reportOn, tickBy } from './report.ts';

const PYTHON = readFileSync('docs/kartentreppe.py', 'utf8');
const COMMAND = [pythonPath(), 'game.py'];
/** Leaves the shrinking some hundred tries. */
const TICK_MS = 20;

/** A folder with the manual's Kartentreppe, with one text in place of another. */
function planted(right, wrong) {
  expect(PYTHON).toContain(right);
  return scratch({ 'game.py': PYTHON.replace(right, wrong) });
}

const runOn = (cwd, ...flags) =>
  run(['conform', 'kartentreppe', ...flags, '--', ...COMMAND], { cwd });

async function faultsIn(cwd, timeoutSeconds) {
  tickBy(TICK_MS);
  const { ok, faults } = await reportOn('kartentreppe', COMMAND, { cwd, timeoutSeconds });
  expect(ok).toBe(false);
  return faults;
}

describe('Kartentreppe in Python', () => {
  test('passes as the manual has it, and misses only what one screen and a deal cannot reach', () => {
    const { status, stdout } = runOn(planted('', ''), '--json');
    const found = JSON.parse(stdout);
    expect({ status, ...found }).toMatchObject({
      status: 0,
      ok: true,
      faults: [],
      boundaries: { missed: [] },
    });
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
    const faults = await faultsIn(planted(right, wrong));
    expect(faults).toMatchObject([{ message: expect.stringMatching(message) }]);
    expect(matchOf(faults[0].save).moves.length).toBeLessThanOrEqual(
      fewest === undefined ? 500 : 2 * fewest + 2,
    );
  });

  test('shows both positions, and the way through the chart', () => {
    const { status, stdout } = runOn(planted('"K": 20', '"K": 21'));
    expect(status).toBe(1);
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
    const faults = await faultsIn(planted(right, wrong));
    expect(faults[0].message).toMatch(message);
  });

  test('says so if it hangs', async () => {
    const hangs = 'if "move" in step: open("hangs", "w"); sys.stdin.read()';
    const cwd = planted('    refusal = {}', `    refusal = {}\n    ${hangs}`);
    const faults = await timingOutAt(join(cwd, 'hangs'), () => faultsIn(cwd, 5));
    expect(faults[0].message).toMatch(/did not answer .* within 5 s/);
  });
});
