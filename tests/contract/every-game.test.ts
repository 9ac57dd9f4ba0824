import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { assign, createActor } from 'xstate';
import { descendantsOf, nameOf, transitionsFrom } from '../../machines/core/chart.ts';
import { parseSave } from '../../machines/core/save.ts';
import { GAME_IDS } from '../../src/catalog/list.ts';
import { loadKit } from '../../src/catalog/open.ts';
import { LANGUAGES } from '../../machines/core/language.ts';
import { explain } from '../../src/text/problems.ts';
import { models } from '../model/models.ts';
import { legalTexts, matchOf, playRandomly, saveOf } from '../support/games.ts';
import { anySeed, forAll } from '../support/properties.ts';
import { TestMatch } from '../support/match.ts';
import { mangled } from '../support/mangle.ts';

const rooms = Object.keys(import.meta.glob('../../src/games/*/{kit,page,terminal,advisor}.ts'));

function cardsIn(value) {
  return JSON.stringify(value).match(/"[A2-9TJQK][DHSC]"/g) ?? [];
}

test.each(GAME_IDS)('%s has its kit, page, terminal view and advisor', (id) => {
  expect(rooms.filter((path) => path.includes(`/${id}/`))).toHaveLength(4);
});

describe.each(models)('%s', async (id, model) => {
  const kit = await loadKit(id);
  const { game } = kit;
  const start = (seed) => matchOf(saveOf(id, {}, [], seed), game);
  const inEveryPosition = (runs, visit) =>
    forAll(runs, anySeed, (seed) => void playRandomly(start(seed), seed, { visit, patience: 40 }));

  test('has a chart that is deterministic, describes its states and names its guards and actions', () => {
    for (const state of descendantsOf(game.machine.root)) {
      const parts = [
        ...state.entry,
        ...state.exit,
        ...transitionsFrom(state).flatMap(({ guard, actions }) => [guard, ...actions]),
      ];
      expect({ id: state.id, after: state.after, invoke: state.invoke }).toEqual({
        id: state.id,
        after: [],
        invoke: [],
      });
      expect(state.description, state.id).toMatch(/\.$/);
      expect(
        parts.filter((part) => typeof part === 'function'),
        state.id,
      ).toEqual([]);
    }
  });

  test('has no dead end', () => {
    inEveryPosition(12, (match) => {
      expect(legalTexts(match).length === 0).toBe(match.snapshot.status === 'done');
      expect(match.toMove === null).toBe(match.snapshot.status === 'done');
    });
  });

  test('accepts each legal move, whose notation reads back the same', () => {
    inEveryPosition(6, (match) => {
      for (const text of legalTexts(match))
        expect(game.formatMove(match.check(text).value, match.snapshot)).toBe(text);
    });
  });

  test('refuses any other move with a reason in each language, and changes nothing', () => {
    inEveryPosition(2, (match) => {
      const { snapshot, moves, log } = match;
      const legal = legalTexts(match).map((text) => text.replace(/[+#]$/, ''));
      const unlisted = [game.giveUp, ...(model.unlisted?.(snapshot) ?? [])].map(({ type }) => type);
      const others = model
        .allMoves(snapshot)
        .filter((text) => !legal.includes(text.replace(/[+#]$/, '')))
        .filter((text) => !unlisted.includes(text) || !match.check(text).ok);
      const reasons = others.flatMap((text) => {
        const { problem } = match.play(text);
        return LANGUAGES.map((language) => explain(problem, language, kit.words));
      });
      expect(reasons.filter((reason) => !/^(?!.*undefined).{10,}[.?]$/.test(reason))).toEqual([]);
      expect(match.snapshot).toBe(snapshot);
      expect([match.moves, match.log]).toEqual([moves, log]);
    });
  });

  test('replays from its save to the very game that was played', () => {
    forAll(12, anySeed, (seed) => {
      const live = playRandomly(start(seed), seed);
      const replayed = matchOf(parseSave(JSON.stringify(live.toSave()), 'spare').value, game);
      expect([replayed.snapshot.value, replayed.snapshot.context]).toEqual([
        live.snapshot.value,
        live.snapshot.context,
      ]);
      expect(replayed.log).toEqual(live.log);
    });
  });

  test('logs only cards that everyone can see in that step', () => {
    inEveryPosition(2, (match) => {
      for (const text of legalTexts(match).slice(0, 2)) {
        const copy = new TestMatch(match.state);
        copy.play(text);
        for (const { snapshot, entries } of copy.latestSteps) {
          const open = cardsIn(game.observe(snapshot, 'nobody'));
          expect(open).toEqual(expect.arrayContaining(cardsIn(entries)));
        }
      }
    });
  });

  test('runs in a plain actor, which ends as done with the standing as its output', () => {
    forAll(4, anySeed, (seed) => {
      const actor = createActor(game.machine).start();
      const log = [];
      actor.on('logged', ({ entry }) => log.push(entry));
      const visit = ({ state }) => actor.send(state.cause.event);
      const match = playRandomly(start(seed), seed, { visit });
      const { status, output, value } = actor.getSnapshot();
      expect({ status, output, value }).toEqual({
        status: 'done',
        output: game.standing(match.snapshot),
        value: 'over',
      });
      expect(log).toEqual(match.log);
    });
  });

  test('names the transitions that XState reports for each microstep', () => {
    forAll(4, anySeed, (seed) => {
      let reported = [];
      const inspect = ({ type, _transitions }) =>
        type === '@xstate.microstep' && reported.push(_transitions);
      const actor = createActor(game.machine, { inspect }).start();
      const visit = ({ state, latestSteps }) => {
        reported = [];
        actor.send(state.cause.event);
        const names = (lists) => lists.map((transitions) => transitions.map(nameOf));
        expect(names(latestSteps.map(({ transitions }) => transitions))).toEqual(names(reported));
      };
      playRandomly(start(seed), seed, { visit });
    });
  });

  test('tells a seat that is not awaited nothing about the move that it tried', () => {
    inEveryPosition(2, (match) => {
      const waiting = 1 - match.toMove;
      if (match.toMove === null || match.legal(waiting).length > 0) return;
      const problems = model
        .allMoves(match.snapshot)
        .filter((text) => text !== game.giveUp.type)
        .map((text) => match.check(text, waiting).problem);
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
    const match = matchOf(saveOf(id, {}, moves.slice(0, -1), 'fault'), faulty);
    expect(() => match.play(moves.at(-1))).toThrow('A planted fault');
    expect(match.moves).toEqual(moves.slice(0, -1));
  });

  test('shows no seat a card that is hidden from it, nor the seed', () => {
    inEveryPosition(8, ({ snapshot, setup }) => {
      for (const viewer of [...setup.players.keys(), 'nobody']) {
        const { reshuffles: _seenBefore, ...seen } = game.observe(snapshot, viewer);
        const secrets = cardsIn(model.hiddenFrom(snapshot, viewer));
        expect(cardsIn(seen).filter((card) => secrets.includes(card))).toEqual([]);
        expect(JSON.stringify(seen)).not.toMatch(/random|seed/);
      }
    });
  });

  test('never throws on mangled moves', () => {
    const match = start('mangled');
    forAll(1500, fc.oneof(fc.string({ unit: 'binary' }), mangled(...legalTexts(match))), (text) => {
      const { ok, value, problem } = match.check(text);
      expect(
        ok ? game.formatMove(value, match.snapshot) : explain(problem, 'de', kit.words),
      ).toMatch(/^\P{Cc}+$/u);
    });
  });

  // A save holds only its seed, so these files pin the shuffle. One that changes breaks old saves.
  test('plays out as its checked-in playthrough says', async () => {
    const { terminal } = await import(`../../src/games/${id}/terminal.ts`);
    const names = ['Alice', 'Bob'];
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
        ...log.slice(told).map((entry) => kit.words.en.entry(entry, names)),
      );
      lines.push(...(isPictured ? ['', ...terminal.draw(scene), ''] : []));
      told = log.length;
    };
    playRandomly(start('playthrough'), 'playthrough 3', { visit, patience: 40 });
    await expect(lines.join('\n')).toMatchFileSnapshot(`../playthroughs/${id}.txt`);
  });
});
