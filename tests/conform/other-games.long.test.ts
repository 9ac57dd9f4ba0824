import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { run } from '../cli/run.ts';
import { reportOn, tickBy } from './report.ts';

const ADAPTER = [process.execPath, resolve('tests/conform/adapter.js')];

test('names a command that is not there', async () => {
  const { faults } = await reportOn('chess', ['./nothing']);
  expect(faults[0].message).toMatch(/could not be started.*ENOENT/);
});

describe.each([
  ['hearts', 'earlyHearts', /“play .H”.*leadsNoEarlyHeart says no/, /^$/],
  [
    'blackjack',
    'freeSurrender',
    /accepts “surrender”.*maySurrender says no/,
    /askingEach|playerHasGone|^round — /,
  ],
  ['chess', 'noStalemate', /over should be true.*noMoveIsLeft says yes/, /Promotion|imported/],
])('%s', (game, fault, message, notAtOneScreen) => {
  test('passes with our own rules, at every transition and boundary', () => {
    // The build searches several times as fast as the source does here.
    const { stdout } = run(['conform', game, '--json', '--timeout', '300', '--', ...ADAPTER]);
    const found = JSON.parse(stdout);
    expect(found).toMatchObject({ ok: true, faults: [], boundaries: { missed: [] } });
    expect(found.transitions.missed.filter((name) => !notAtOneScreen.test(name))).toEqual([]);
  });

  test(`fails with ${fault}`, async () => {
    tickBy(1000);
    const { faults } = await reportOn(game, [...ADAPTER, fault]);
    expect(faults[0].message).toMatch(message);
  });
});
