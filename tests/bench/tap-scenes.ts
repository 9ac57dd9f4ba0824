import { Chess } from 'chess.js';
import { openSave } from '../browser/app.ts';
import { blackjackSave, saveOf } from '../support/games.ts';
import { openChessground } from './chessground.ts';
import { chessSave, kartentreppeSave } from './games.ts';
import { AS_IT_LANDS } from './phone.ts';

// A scene opens a table, and says where to tap next. A tap with one of its `kinds` is timed.

const LATE = { plies: 300, turns: 80, rounds: 10_000 };
const MOST_PLIES_TIMED = 100;
const CHIPS = 1_000_000;

function chessMoves(firstPly, pointOf) {
  const { moves } = chessSave(LATE.plies + MOST_PLIES_TIMED);
  const game = new Chess();
  const taps = moves
    .map((text) => game.move(text))
    .slice(firstPly)
    .flatMap(({ from, to }) => [{ square: from }, { square: to, kind: 'a move' }]);
  async function next(page) {
    const { square, kind } = taps.shift();
    return { point: await page.evaluate(pointOf, square), kind };
  }
  return { kinds: ['a move'], next, save: saveOf('chess', {}, moves.slice(0, firstPly)) };
}

function chessground(options) {
  const scene = chessMoves(0, ([file, rank]) => {
    const { x, y, width } = document.querySelector('cg-board').getBoundingClientRect();
    const side = width / 8;
    return { x: x + side * ('abcdefgh'.indexOf(file) + 0.5), y: y + side * (8.5 - rank) };
  });
  return { ...scene, finger: AS_IT_LANDS, open: (page) => openChessground(page, options) };
}

function chess(firstPly) {
  const scene = chessMoves(firstPly, async (square) => {
    await window.player.next();
    const cell = document.querySelector(`[data-drop="${square}"]`);
    const { x, y, width, height } = cell.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
  return { ...scene, open: (page) => openSave(page, scene.save) };
}

/** Runs in the page. It combines when it can, and bets and hits for as long as it may. */
async function nextCardTap() {
  const usual = await window.player.next();
  if (usual === window.player.rematchButton()) return null;
  const one = (selector) => document.querySelector(selector);
  const named = (start) =>
    [...document.querySelectorAll('[data-stage] button')].find(({ textContent }) =>
      start.test(textContent),
    );
  const wanted = [
    [usual.matches('[data-prompt]') && usual],
    [one('[data-cover] button'), 'lifting the cover'],
    [one('[data-column][data-lit]'), 'a combine'],
    [one('[data-stage] [type="submit"]'), 'a bet'],
    [named(/^Hit/), 'a hit'],
    [named(/^New bet/) ?? named(/^No/)],
    [one('[data-raised]') ?? one('button[data-lit]') ?? one('[data-held]') ?? usual],
  ];
  const [element, kind] = wanted.find(([found]) => found);
  const { x, y, width, height } = element.getBoundingClientRect();
  return { point: { x: x + width / 2, y: y + height / 2 }, kind };
}

/** After each end, the next save is opened. */
function cards(kinds, nextSave) {
  const open = (page) => openSave(page, nextSave());
  async function next(page) {
    const tap = await page.evaluate(nextCardTap);
    if (tap) return tap;
    await open(page);
    return next(page);
  }
  return { kinds, open, next };
}

const KARTENTREPPE = ['lifting the cover', 'a combine'];
const BLACKJACK = ['a bet', 'a hit'];

function kartentreppe(turns) {
  let deals = 0;
  return cards(KARTENTREPPE, () => kartentreppeSave(turns, `deal ${deals++}`));
}

function blackjack(seats) {
  const players = Array.from({ length: seats }, (_, seat) => ({
    name: `Player ${seat + 1}`,
    chips: CHIPS,
  }));
  return cards(BLACKJACK, () => saveOf('blackjack', { players }));
}

export const SCENES = {
  chessground: () => chessground({ waitsForRules: false }),
  'chessground and chess.js': () => chessground({ waitsForRules: true }),
  chess: () => chess(0),
  'chess, late': () => chess(LATE.plies),
  kartentreppe: () => kartentreppe(0),
  'kartentreppe, late': () => kartentreppe(LATE.turns),
  blackjack: () => blackjack(1),
  'blackjack, late': () => cards(BLACKJACK, () => blackjackSave(LATE.rounds)),
  'blackjack, seven seats': () => blackjack(7),
};
