import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import diagrams from 'virtual:diagrams';
import { describe, expect, test } from 'vitest';
import { nameOf, transitionsOf } from '../../machines/core/chart.ts';
import { Picture } from '../../src/chart/Picture.tsx';
import { GAME_IDS } from '../../src/games/list.ts';
import { loadKit } from '../../src/games/open.ts';

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

describe.each(GAME_IDS)('the diagram of %s', (id) => {
  const layout = diagrams[id];

  test('draws and labels every transition', async () => {
    const { game } = await loadKit(id);
    const drawn = layout.arrows.filter(({ label, points }) => label && points.length > 1);
    expect(new Set(drawn.map((arrow) => arrow.id))).toEqual(
      new Set(transitionsOf(game.machine).map(nameOf)),
    );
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
    const picture = renderToStaticMarkup(
      createElement(Picture, { layout, label: `The statechart of ${id}` }),
    );
    await expect(`${picture.replaceAll('><', '>\n<')}\n`).toMatchFileSnapshot(
      `../../docs/charts/${id}.svg`,
    );
  });
});
