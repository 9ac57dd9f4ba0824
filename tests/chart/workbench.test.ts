import { describe, expect, test } from 'vitest';
import { createMachine } from 'xstate';
import diagrams from 'virtual:diagrams';
import { coachMachine } from '../../machines/blackjack/board/coach.ts';
import { repeatMachine } from '../../machines/blackjack/board/repeat.ts';
import { boardMachine } from '../../machines/chess/board/machine.ts';
import { beforeStart } from '../../machines/core/match.ts';
import { outlineOf } from '../../machines/core/outline.ts';
import { framesOfPast } from '../../machines/host/frames.ts';
import { explain, guardsAsked, pathsIn } from '../../src/chart/explain.ts';
import { run } from '../cli/run.ts';
import { MAIN_CHARTS } from '../support/charts.ts';
import { games, matchOf, playRandomly, saveOf, SHORT_SETUPS } from '../support/games.ts';
import { macrostep } from '../../machines/core/run.ts';

const byId = (machines) => machines.map((machine) => [machine.id, machine]);

/** The chart with each guard and action noting that it ran. */
function spying(game, heard) {
  const { guards } = game.machine.implementations;
  const noting =
    (name, guard) =>
    (...args) => {
      const isYes = guard(...args);
      heard.guards.push({ guard: name, isYes });
      return isYes;
    };
  const machine = game.machine.provide({
    guards: Object.fromEntries(
      Object.entries(guards).map(([name, guard]) => [name, noting(name, guard)]),
    ),
  });
  // XState looks an action up by its name each time that it runs.
  const { implementations } = beforeStart({ ...game, machine }).machine;
  implementations.actions = new Proxy(implementations.actions, {
    get(all, name) {
      heard.actions.push(name);
      return all[name];
    },
  });
  return { ...game, machine };
}

test.each(Object.entries(games))(
  'the timeline of %s names the very guards and actions that XState ran, in their order',
  (id, game) => {
    const outline = outlineOf(game.machine);
    const heard = { guards: [], actions: [] };
    const spied = spying(game, heard);
    const visit = ({ state }) => {
      const { from, event } = state.cause;
      const steps = framesOfPast([state], [], false).flatMap(({ trace }) => trace.steps);
      const told = steps.map((step, index) =>
        explain(outline, steps[index - 1]?.state ?? from.value, step),
      );
      const resting =
        state.snapshot.status === 'active'
          ? guardsAsked(outline, pathsIn(steps.at(-1).state), '', [])
          : [];
      Object.assign(heard, { guards: [], actions: [] });
      macrostep(from, event);
      expect(heard).toEqual({
        guards: [...told.flatMap(({ guards }) => guards), ...resting].flatMap(({ guard, isYes }) =>
          guard.split(' and ').map((part) => ({ guard: part, isYes })),
        ),
        actions: told.flatMap(({ actions }) => actions),
      });
    };
    for (const seed of ['a', 'b', 'c'])
      playRandomly(matchOf(saveOf(id, SHORT_SETUPS[id], [], seed), spied), seed, { visit });
  },
);

const OF_BOARDS = [boardMachine, repeatMachine, coachMachine];

test.each(byId([...MAIN_CHARTS, ...OF_BOARDS]))(
  'every state of %s is described in German too',
  (id) => {
    const untranslated = diagrams[id].outline.filter(({ description }) => !description.de);
    expect(untranslated.map((state) => state.id)).toEqual([]);
  },
);

describe('spieltisch chart', () => {
  test.each(byId(MAIN_CHARTS))(
    'gives JSON from which createMachine builds %s again',
    (id, machine) => {
      const { stdout } = run(['chart', id, '--format', 'json']);
      expect(outlineOf(createMachine(JSON.parse(stdout)))).toEqual(outlineOf(machine));
    },
  );

  test('gives Mermaid and SVG, and names what it does not know', () => {
    expect(run(['chart', 'Kartentreppe', '--format', 'mermaid']).stdout).toMatch(
      /^stateDiagram-v2\n[^]*s_playing_drawing --> s_over: \[staircaseIsEmpty\]/,
    );
    expect(run(['chart', 'host', '--format', 'svg']).stdout).toMatch(
      /^<svg [^]*>judging<[^]*<\/svg>\n$/,
    );
    for (const args of [['poker'], ['chess', '--format', 'png']])
      expect(run(['chart', ...args])).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(/is none of/),
      });
  });
});
