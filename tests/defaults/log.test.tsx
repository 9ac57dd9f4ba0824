import { expect, test } from 'vitest';
import hearts from '../../src/games/hearts/index.ts';
import heartsViews from '../../src/games/hearts/views/table.ts';
import { Log } from '../../src/table/Log.tsx';
import { wordsOf } from '../../src/text/game-words.ts';
import { People } from '../../src/ui/Avatar.tsx';
import { language } from '../../src/ui/settings.ts';
import nim from '../games/nim.js';
import { render } from './render.tsx';

test('a log without a story shows the player and the cards of an entry', () => {
  language.set('en');
  const names = ['Ann', 'Ben'];
  const entries = [
    { type: 'played', seat: 1, card: 'QS' },
    { type: 'said', word: 'AS' },
  ];
  render(
    <People names={names}>
      <Log {...{ entries, names }} gameWords={wordsOf(nim, 'en')} story={undefined} />
    </People>,
  );
  const lines = [...document.querySelectorAll('[role="log"] p')];
  expect(
    lines.map((line) => [line.querySelector('[data-avatar]')?.dataset.avatar, line.textContent]),
  ).toEqual([
    ['B', expect.stringMatching(/^Ben: played Q♠/)],
    [undefined, 'said AS'],
  ]);
});

test('a pass after a resignation is not pictured as the end of a game of Hearts', () => {
  const names = ['Ann', 'Ben', 'Cy'];
  const entries = [
    { type: 'dealt', number: 1, passBy: 1 },
    { type: 'spieltisch.forfeited', seat: 0 },
    { type: 'passed', seat: 1 },
  ];
  render(
    <People names={names}>
      <Log {...{ entries, names }} gameWords={wordsOf(hearts, 'en')} story={heartsViews.story} />
    </People>,
  );
  const pictures = [...document.querySelectorAll('figure')];
  expect(pictures.map(({ textContent }) => textContent)).toEqual([
    expect.stringMatching(/^Hand 1/),
  ]);
});
