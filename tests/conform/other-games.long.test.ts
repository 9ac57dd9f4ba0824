import { execFile } from 'node:child_process';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { BIN } from '../cli/run.ts';
import { reportOn, tickBy } from './report.ts';

const ADAPTER = [process.execPath, resolve('tests/conform/adapter.js')];

test('names a command that is not there', async () => {
  const { faults } = await reportOn('chess', ['./nothing']);
  expect(faults[0].message).toMatch(/could not be started.*ENOENT/);
});

test.each([
  ['hearts', 'earlyHearts', /“play .H”.*leadsNoEarlyHeart says no/],
  ['blackjack', 'freeSurrender', /accepts “surrender”.*maySurrender says no/],
  ['chess', 'noStalemate', /over should be true.*noMoveIsLeft says yes/],
])('%s fails with %s', async (game, fault, message) => {
  tickBy(1000);
  const { faults } = await reportOn(game, [...ADAPTER, fault]);
  expect(faults[0].message).toMatch(message);
});

test.concurrent.each([
  ['chess', /Promotion|imported/],
  ['hearts', /^$/],
  ['blackjack', /askingEach|playerHasGone|^round — /],
])(
  '%s passes with our own rules, at every transition and boundary',
  async (game, notAtOneScreen) => {
    // The build searches several times as fast as the source does here.
    const args = [BIN, 'conform', game, '--json', '--timeout', '300', '--', ...ADAPTER];
    const found = JSON.parse((await promisify(execFile)(process.execPath, args)).stdout);
    expect(found).toMatchObject({ ok: true, faults: [], boundaries: { missed: [] } });
    expect(found.transitions.missed.filter((name) => !notAtOneScreen.test(name))).toEqual([]);
  },
);
