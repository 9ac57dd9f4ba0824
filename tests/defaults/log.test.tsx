import { expect, test } from 'vitest';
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
