import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { GameBoard } from '../../src/table/GameBoard.tsx';

vi.mock('../../src/ui/settings.ts', () => ({ useText: ({ en }) => en }));

const Board = ({ log }) => `${log.length} entries`;

test.each([
  ['waits for a cut log', {}, { state: 'loading' }, 'Loading earlier moves'],
  ['is told of a failure', {}, { state: 'failed' }, 'did not load'],
  ['gets a whole log', {}, undefined, '2 entries'],
  ['may ask for a cut log', { takesCutLog: true }, { state: 'idle' }, '2 entries'],
])('an author’s board %s', (_, views, olderLog, text) => {
  const props = { page: { Board, ...views }, log: [{}, {}], olderLog };
  expect(renderToStaticMarkup(createElement(GameBoard, props))).toContain(text);
});
