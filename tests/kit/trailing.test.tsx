import { flushSync } from 'react-dom';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { Trailing } from 'spieltisch/react';
import { createStore, useStore } from '../../src/ui/store.ts';
import { render, withMotion } from '../defaults/render.tsx';

/** Long enough for React to draw whatever it has been asked to. */
const settle = () => new Promise((resolve) => setTimeout(resolve, 100));
const shown = () => document.querySelector('main').textContent;
const words = createStore('');
const say = (next) => flushSync(() => words.set(next));
let frames;

function Words() {
  const text = useStore(words);
  return <Trailing isOff={text.endsWith('!')}>{text}</Trailing>;
}

function paint() {
  for (const frame of frames.splice(0)) frame();
}

beforeEach(async () => {
  await withMotion();
  words.set('first');
  render(<Words />);
  frames = [];
  vi.spyOn(window, 'requestAnimationFrame').mockImplementation((frame) => frames.push(frame));
  onTestFinished(() => {
    paint();
    vi.restoreAllMocks();
  });
});

test('words wait for the frame in which the cards move, however long that takes', async () => {
  say('second');
  say('third');
  await settle();
  expect(shown()).toBe('first');
  paint();
  await expect.poll(shown).toBe('third');
});

test('urgent words show at once, and stay until the next have come', async () => {
  say('urgent!');
  expect(shown()).toBe('urgent!');
  say('third');
  expect(shown()).toBe('urgent!');
  paint();
  await expect.poll(shown).toBe('third');
});

test('a hidden page catches up without a frame, and does not fall back with the next', async () => {
  say('private');
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  say('public');
  await expect.poll(shown).toBe('public');
  paint();
  await settle();
  expect(shown()).toBe('public');
});
