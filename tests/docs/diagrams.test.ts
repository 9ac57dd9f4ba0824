import { describe, expect, test } from 'vitest';
import { coachMachine } from '../../machines/blackjack/board/coach.ts';
import { repeatMachine } from '../../machines/blackjack/board/repeat.ts';
import { boardMachine } from '../../machines/chess/board/machine.ts';
import { labelOf, nameOf, pathOf, transitionsOf } from '../../machines/core/chart.ts';
import { layOut } from '../../src/build/diagrams.ts';
import { toSvg } from '../../src/build/chart-files.ts';
import { lessonMachine } from '../../src/games/kartentreppe/lesson/machine.ts';
import { MAIN_CHARTS } from '../support/charts.ts';

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

const machines = [...MAIN_CHARTS, lessonMachine, boardMachine, repeatMachine, coachMachine];

describe.each(machines.map((machine) => [machine.id, machine]))(
  'the diagram of %s',
  async (id, machine) => {
    const layout = await layOut(machine);

    test('draws and labels every transition', () => {
      const drawn = layout.arrows.filter(({ label, points }) => label && points.length > 1);
      const isDrawn = (transition) =>
        drawn.some(({ id: name, label }) =>
          transition.target
            ? name === nameOf(transition)
            : name === `${pathOf(transition.source)}:stays` &&
              label.lines.includes(labelOf(transition).join(' ')),
        );
      expect(
        transitionsOf(machine)
          .filter((transition) => !isDrawn(transition))
          .map(nameOf),
      ).toEqual([]);
    });

    test('has no label on another or on a state', () => {
      const leaves = layout.states.filter(({ type }) => type !== 'compound' && type !== 'parallel');
      const boxes = [...leaves, ...layout.arrows.flatMap(({ label }) => label ?? [])];
      expect(
        boxes.filter((box) => boxes.some((other) => other !== box && overlap(box, other))),
      ).toEqual([]);
    });

    // After a change to a chart, `npm run diagrams` writes the copy anew.
    test('is the one in the docs', async () => {
      await expect(await toSvg(machine)).toMatchFileSnapshot(`../../docs/charts/${id}.svg`);
    });
  },
);
