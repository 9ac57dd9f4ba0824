import { cardWords, type Card, type Language } from 'spieltisch/core';
import type { BoardProps } from 'spieltisch/react';
import { COLUMNS } from '../../../../machines/kartentreppe/rules.ts';
import type { Kartentreppe } from '../../../../machines/kartentreppe/types.ts';
import { boardWords } from '../messages/board.ts';
import type { Turn } from './useTurn.ts';

type Props = BoardProps<Kartentreppe>;

function latestMover({ log }: Props): number | undefined {
  return log.findLast((entry) => entry.type === 'combined' || entry.type === 'discarded')?.seat;
}

/** The card that the viewer has just drawn, while the turn passes on. */
export function freshCard(props: Props): Card | undefined {
  const { seen, viewer, legal } = props;
  const hasDrawn = legal.length === 0 && latestMover(props) === viewer;
  return hasDrawn && seen.handSizes[0] === seen.handSizes[1] ? seen.hand.at(-1) : undefined;
}

function taskOf(
  { legal }: Props,
  turn: Turn,
): 'destroy' | 'combine' | 'noTarget' | 'chooseOrDestroy' | 'choose' | 'nothingFits' {
  if (turn.isDestroying) return 'destroy';
  if (turn.card) return COLUMNS.some(turn.moveOn) ? 'combine' : 'noTarget';
  if (turn.mayDestroy) return 'chooseOrDestroy';
  return legal.some(({ type }) => type === 'combine') ? 'choose' : 'nothingFits';
}

export function promptOf(
  props: Props,
  turn: Turn,
  language: Language,
): { name?: string; text: string } {
  const { prompts } = boardWords[language];
  const { players, mover, notice } = props;
  if (mover === null) return { text: prompts.over };
  if (turn.isOpen || notice)
    return { name: players[mover]?.name, text: prompts[taskOf(props, turn)] };
  const name = players[mover === props.viewer ? mover : (latestMover(props) ?? mover)]?.name;
  const fresh = freshCard(props);
  return { name, text: fresh ? prompts.drew(cardWords[language].name(fresh)) : prompts.moving };
}
