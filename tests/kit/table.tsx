import { useState } from 'react';
import { flushSync } from 'react-dom';
import { vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { DECK } from '../../machines/core/cards.ts';
import { Layout } from '../../src/table/Layout.tsx';
import { People } from '../../src/ui/Avatar.tsx';
import { position } from '../defaults/positions.ts';
import { render } from '../defaults/render.tsx';
import { Board as TrickBoard } from './TrickBoard.jsx';

export const all = (selector) => [...document.querySelectorAll(selector)];
export const held = (card) => document.querySelector(`[data-held]:has([data-card="${card}"])`);

/** By its index, since the next card may cover the rest. */
export const drag = (card, place) =>
  userEvent.dragAndDrop(card, place, { sourcePosition: { x: 10, y: 10 } });

/** The index and the suit beneath it take the top left of a card: 0.28 by 0.55 of its width. */
export function coveredIndexes() {
  const corners = [0.04, 0.28].flatMap((x) => [0.04, 0.55].map((y) => [x, y]));
  const isCovered = (card) => {
    const { left, top, width } = card.getBoundingClientRect();
    return corners.some(
      ([x, y]) => !card.contains(document.elementFromPoint(left + width * x, top + width * y)),
    );
  };
  return all('[data-held]')
    .filter(isCovered)
    .map((card) => card.firstChild.ariaLabel);
}

/** A moment of a game with tricks. */
export function moment(count, seen, moves = [], more = {}) {
  const each = (value) => Array.from({ length: count }, () => value);
  const usual = { hand: DECK.slice(0, 13), trick: [], scores: each(104), handSizes: each(13) };
  return position(count, { ...usual, ...seen }, moves, more);
}

/** Shows a board as the table does. `change` gives it the next moment. */
export function show(first, Board = TrickBoard) {
  const send = vi.fn();
  let setProps;
  function Table() {
    const [props, set] = useState(first);
    setProps = set;
    return (
      <People names={props.players.map(({ name }) => name)}>
        <Layout side={<div style={{ height: 'var(--strip)' }} />}>
          <Board send={send} {...props} />
        </Layout>
      </People>
    );
  }
  render(<Table />);
  return { sent: () => send.mock.calls.flat(), change: (next) => flushSync(() => setProps(next)) };
}
