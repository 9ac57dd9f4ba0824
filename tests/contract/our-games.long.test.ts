import { describe, expect, test } from 'vitest';
import { assign } from 'xstate';
import { Position } from '../../machines/check/Position.ts';
import { descendantsOf, transitionsFrom } from '../../machines/core/chart.ts';
import { loadPart } from '../../machines/core/game.ts';
import { LANGUAGES } from '../../machines/core/language.ts';
import { toSave } from '../../machines/core/match.ts';
import { resume } from '../../machines/core/resume.ts';
import { lostInCopying } from '../../machines/core/packing.ts';
import { atOneScreen, illegalMovesIn } from '../../src/cli/conform/steps.ts';
import { wordsOf } from '../../src/text/game-words.ts';
import { explain } from '../../src/text/problems.ts';
import { legalTexts, matchOf, playRandomly, saveOf, SHORT_SETUPS } from '../support/games.ts';
import { TestMatch } from '../support/match.ts';
import { anySeed, forAll } from '../support/properties.ts';
import { OURS } from './subjects.ts';

// What we ask of our own games beyond the contract and `check`.

function cardsIn(value) {
  return JSON.stringify(value).match(/"[A2-9TJQK][DHSC]"/g) ?? [];
}

describe.each(OURS)('$id', async (game) => {
  const { id } = game;
  const model = atOneScreen(game, await loadPart(game.model));
  const illegalIn = ({ state }) => illegalMovesIn(new Position(state, model), 10);
  const start = (seed) => matchOf(saveOf(id, SHORT_SETUPS[id], [], seed), game);
  const inEveryPosition = (runs, visit) =>
    forAll(runs, anySeed, (seed) => void playRandomly(start(seed), seed, { visit, patience: 40 }));

  test('holds no class or constant in its context, which would cost it its snapshots', () => {
    forAll(3, anySeed, (seed) => {
      const again = new TestMatch(resume(game, structuredClone(toSave(start(seed).state))).value);
      const visit = ({ snapshot, moves }) => {
        if (moves.length > 0) again.play(moves.at(-1));
        expect(again.moves).toEqual(moves);
        expect(lostInCopying(snapshot.context, again.snapshot.context)).toEqual([]);
      };
      playRandomly(start(seed), seed, { visit, patience: 40 });
    });
  });

  test('has a chart that describes its states and names its guards and actions', () => {
    for (const state of descendantsOf(game.machine.root)) {
      const parts = [
        ...state.entry,
        ...state.exit,
        ...transitionsFrom(state).flatMap(({ guard, actions }) => [
          ...(guard?.guards ?? [guard]),
          ...actions,
        ]),
      ];
      expect(state.description, state.id).toMatch(/\.$/);
      expect(
        parts.filter((part) => typeof part === 'function'),
        state.id,
      ).toEqual([]);
    }
  });

  test('refuses any other move with a reason in each language, and changes nothing', () => {
    inEveryPosition(2, (match) => {
      const { snapshot, moves, log } = match;
      const reasons = illegalIn(match).flatMap(({ text, seat }) => {
        const { problem } = match.play(text, seat);
        return LANGUAGES.map((language) => explain(problem, language, game));
      });
      expect(reasons.filter((reason) => !/^(?!.*undefined).{10,}[.?]$/.test(reason))).toEqual([]);
      expect(match.snapshot).toBe(snapshot);
      expect([match.moves, match.log]).toEqual([moves, log]);
    });
  });

  test('logs only cards that the entry’s readers can see in that step', () => {
    inEveryPosition(2, (match) => {
      for (const text of legalTexts(match).slice(0, 2)) {
        const copy = new TestMatch(match.state);
        copy.play(text);
        for (const { snapshot, logged } of copy.latestSteps) {
          for (const { entry, to = ['nobody'] } of logged) {
            const open = cardsIn(to.map((viewer) => game.observe(snapshot, viewer)));
            expect(open).toEqual(expect.arrayContaining(cardsIn(entry)));
          }
        }
      }
    });
  });

  test('tells a seat that is not awaited nothing about the move that it tried', () => {
    inEveryPosition(2, (match) => {
      const waiting = (match.toMove + 1) % match.setup.players.length;
      if (match.toMove === null || match.legal(waiting).length > 0) return;
      const problems = match
        .legal(match.toMove)
        .concat(illegalIn(match))
        .filter(({ type }) => !game.moves[type]?.madeFor)
        .map(({ text }) => match.check(text, waiting).problem);
      expect(problems.filter((problem) => problem?.type !== 'notYourTurn')).toEqual([]);
    });
  });

  test.each([
    ['a plain action', (fault) => fault],
    ['an assignment', assign],
  ])('lets the fault of %s surface, and does not count the move', (_, wrap) => {
    const { moves } = playRandomly(start('fault'), 'fault');
    const logEnding = wrap(() => {
      throw new Error('A planted fault');
    });
    const faulty = { ...game, machine: game.machine.provide({ actions: { logEnding } }) };
    const match = matchOf(saveOf(id, SHORT_SETUPS[id], moves.slice(0, -1), 'fault'), faulty);
    expect(() => match.play(moves.at(-1))).toThrow('A planted fault');
    expect(match.moves).toEqual(moves.slice(0, -1));
  });

  // A save holds only its seed, so these files pin the shuffle. One that changes breaks old saves.
  test('plays out as its checked-in playthrough says', async () => {
    const terminal = await loadPart(game.terminal);
    const names = start('').setup.players.map(({ name }) => name);
    const lines = [];
    let told = 0;
    const visit = ({ snapshot, log, moves, toMove }) => {
      const scene = {
        seen: game.observe(snapshot, 'omniscient'),
        names,
        viewer: toMove,
        language: 'en',
        paint: (_, text) => text,
      };
      const isPictured = moves.length === 0 || toMove === null;
      lines.push(
        `> ${moves.at(-1) ?? 'start'}`,
        ...log.slice(told).map((entry) => wordsOf(game, 'en').entry(entry, names)),
      );
      lines.push(...(isPictured ? ['', ...terminal.draw(scene), ''] : []));
      told = log.length;
    };
    playRandomly(start('playthrough'), 'playthrough 3', { visit, patience: 40 });
    await expect(lines.join('\n')).toMatchFileSnapshot(`../playthroughs/${id}.txt`);
  });
});
