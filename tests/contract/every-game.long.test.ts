import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createActor } from 'xstate';
import { nameOf } from '../../machines/core/chart.ts';
import { LANGUAGES } from '../../machines/core/language.ts';
import { awaitedOf, seenBy } from '../../machines/core/moment.ts';
import { formatMove } from '../../machines/core/notation.ts';
import { readSetup, rematchOf } from '../../machines/core/setup.ts';
import { can } from '../../machines/core/run.ts';
import { standingOf } from '../../machines/core/standing.ts';
import { wordsOf } from '../../src/text/game-words.ts';
import { explain } from '../../src/text/problems.ts';
import { mangled } from '../support/mangle.ts';
import { anySeed, forAll } from '../support/properties.ts';
import { playOut, TABLES } from './subjects.ts';

// What holds for any game, beside what `check` tests. Nothing here knows one.

const SENTENCE = /^(?!.*undefined).{10,}[.?]$/;

/** There are 680 ways to pass three of 17 cards, and a few will do. */
const FEW = 20;
const spreadOver = (moves) =>
  moves.filter((_, index) => index % Math.ceil(moves.length / FEW) === 0);

describe.each(TABLES)('$name', ({ game, count, start }) => {
  const seats = [...Array(count).keys()];
  const inEveryPosition = (runs, visit) =>
    forAll(runs, anySeed, (seed) => void playOut(start(seed), seed, visit));

  test('is played to an end with a place for every seat, and then to a rematch', () => {
    forAll(8, anySeed, (seed) => {
      const { state, setup } = playOut(start(seed), seed);
      const { ranks, winner } = standingOf(state);
      expect(ranks).toEqual(ranks.map((rank) => 1 + ranks.filter((other) => other < rank).length));
      const first = seats.filter((seat) => ranks[seat] === 1);
      expect(winner).toBe(count > 1 && first.length === 1 ? first[0] : null);
      expect(readSetup(game, rematchOf(game, setup, seenBy(state, 'nobody'))).ok).toBe(true);
    });
  });

  test('reads each legal move back as that move of that seat, from its seat or from a save', () => {
    inEveryPosition(2, (match) => {
      for (const seat of seats) {
        for (const { text, ...move } of spreadOver(match.legal(seat))) {
          expect(match.check(text, seat).value).toMatchObject(move);
          const saved = formatMove(match.state, move);
          expect(formatMove(match.state, match.check(saved).value)).toBe(saved);
        }
      }
    });
  });

  test('refuses a seat what only others may play, or could earlier, with a reason in each language', () => {
    const tried = new Set();
    const reasons = new Set();
    inEveryPosition(1, (match) => {
      const { state } = match;
      const legal = seats.map((seat) => match.legal(seat));
      for (const { text } of legal.flatMap(spreadOver)) tried.add(text);
      for (const seat of seats) {
        const own = legal[seat].map(({ text: _text, ...move }) => Object.entries(move));
        for (const text of [...tried].slice(-2 * FEW)) {
          const { ok, value, problem } = match.check(text, seat);
          const { unlisted, madeFor } = game.moves?.[value?.type] ?? {};
          const isListed =
            ok &&
            own.some((fields) => fields.every(([name, is]) => String(value[name]) === String(is)));
          assert.ok(!ok || isListed || unlisted || madeFor, text);
          if (!ok) for (const language of LANGUAGES) reasons.add(explain(problem, language, game));
        }
      }
      expect(match.state).toBe(state);
    });
    expect(reasons.size).toBeGreaterThan(0);
    expect([...reasons].filter((reason) => !SENTENCE.test(reason))).toEqual([]);
  });

  test('has words for its whole log', () => {
    const { log, setup } = playOut(start('words'), 'words');
    const names = setup.players.map(({ name }) => name);
    for (const language of LANGUAGES) {
      const lines = log.map((entry) => wordsOf(game, language).entry(entry, names));
      expect(lines.filter((line) => !line || /undefined|\[object/.test(line))).toEqual([]);
    }
  });

  test('runs in a plain actor to the same log and scores, by the transitions that we name', () => {
    forAll(3, anySeed, (seed) => {
      let reported = [];
      const inspect = ({ type, _transitions }) =>
        type === '@xstate.microstep' && reported.push(_transitions);
      const actor = createActor(game.machine, { inspect }).start();
      const log = [];
      actor.on('logged', ({ entry }) => log.push(entry));
      const names = (lists) => lists.map((transitions) => transitions.map(nameOf));
      const match = playOut(start(seed), seed, ({ state, latestSteps }) => {
        reported = [];
        actor.send(state.cause.event);
        expect(names(latestSteps.map(({ transitions }) => transitions))).toEqual(names(reported));
        assert.deepEqual(state.snapshot.context, actor.getSnapshot().context);
        if (state.snapshot.status !== 'active') return;
        const tried = state.setup.players.flatMap((_, seat) =>
          game.candidates(state.snapshot, seat).map((move) => ({ ...move, seat })),
        );
        assert.deepEqual(
          tried.filter((move) => can(state.snapshot, move)),
          tried.filter((move) => actor.getSnapshot().can(move)),
        );
      });
      expect(log).toEqual(match.log);
      expect(actor.getSnapshot().output.scores).toEqual(standingOf(match.state).scores);
    });
  });

  test('never throws on mangled moves', () => {
    const match = start('mangled');
    const legal = match.legal(awaitedOf(match.state)[0]).map(({ text }) => text);
    // Each text is compared with all of the moves.
    const runs = legal.length > 100 ? 40 : 400;
    forAll(runs, fc.oneof(fc.string({ unit: 'binary' }), mangled(...legal)), (text) => {
      const { ok, value, problem } = match.check(text);
      expect(ok ? formatMove(match.state, value) : explain(problem, 'de', game)).toMatch(
        /^\P{Cc}+$/u,
      );
    });
  });
});
