import { rankOf, suitOf, type Card } from 'spieltisch/core';
import type { Entry, Move } from './machine.ts';
import { BEST_HAND, LEAST_TO_KNOCK, STAKE } from './rules.ts';

// One language is enough. For two, give the game `words: { en, de }`.

const SIGNS = { D: '♦', H: '♥', S: '♠', C: '♣' };
const nameOf = (card: Card): string => rankOf(card).replace('T', '10') + SIGNS[suitOf(card)];

const MOVES = { draw: 'Draw', take: 'Take', knock: 'Knock', ready: 'Go on' };

function tell(entry: Entry, names: readonly string[]): string {
  if (entry.type === 'dealt') return `Round ${entry.round} is dealt.`;
  const name = names[entry.seat];
  switch (entry.type) {
    case 'drew':
      return `${name} draws a card.`;
    case 'saw':
      return `Only ${name} sees it: ${nameOf(entry.card)}.`;
    case 'took':
      return `${name} takes ${nameOf(entry.card)}.`;
    case 'discarded':
      return `${name} discards ${nameOf(entry.card)}.`;
    case 'knocked':
      return `${name} knocks!`;
    case 'scored':
      return `${name} scores ${entry.points}.`;
  }
}

export const words = {
  entry: tell,
  move: (move: Move): string =>
    move.type === 'discard' ? `Discard ${nameOf(move.card)}` : MOVES[move.type],
  guards: {
    holdsCard: 'That card is not in your hand.',
    nobodyHasKnocked: 'Somebody has knocked already.',
    isGoodEnough: `You need ${LEAST_TO_KNOCK} to knock.`,
  },
};

export const boardWords = {
  round: (round: number, rounds: number): string => `Round ${round} of ${rounds}`,
  stock: 'Draw from the stock',
  open: (card: Card | null): string => (card ? `Take ${nameOf(card)}` : 'The pile is empty'),
  worth: (worth: number): string => `Worth ${worth}`,
  knocked: 'Knocked',
  choose: 'Draw a card, take the open one, or knock.',
  lastTurn: 'Last turn! Draw a card or take the open one.',
  discard: 'Choose a card, and put it on the pile.',
  waiting: 'Thinking …',
  showdown: 'Showdown!',
};

export const RULES = [
  `Collect ${BEST_HAND} in one suit with three cards. An ace counts 11, a court card 10, and the others what they show.`,
  'In your turn, draw from the stock or take the open card. Then discard one.',
  `With ${LEAST_TO_KNOCK} or more you may knock instead. The others then have one last turn.`,
  `A round also ends when a turn ends with ${BEST_HAND}, or with the stock empty.`,
  `Each hand scores its worth. A knock earns ${STAKE} more if no hand is better, and costs ${STAKE} otherwise.`,
];
