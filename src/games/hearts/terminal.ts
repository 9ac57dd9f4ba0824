import { drawCard, drawCards, suitOf, type Card, type Scene, type Terminal } from 'spieltisch/core';
import type { Hearts } from '../../../machines/hearts/types.ts';
import { directionOf, passWords } from '../../../machines/hearts/messages/log.ts';
import { everySeat, seatAfter, type Play } from '../../../machines/hearts/rules.ts';
import { boardWords } from './messages/board.ts';
import { taskOf } from './views/prompt.ts';

function draw({ seen, names, viewer, isOver, language, paint }: Scene<Hearts>): string[] {
  const words = boardWords[language];
  const line = (label: string, text: string): string[] => (text ? [`${label}: ${text}`] : []);
  const plays = (trick: readonly Play[] = []): string =>
    trick.map(({ seat, card }) => `${drawCard(card, paint)} ${names[seat]}`).join('  ');
  const bySuit = (cards: readonly Card[]): string[] =>
    [...new Set(cards.map(suitOf))].map(
      (suit) =>
        `  ${drawCards(
          cards.filter((card) => suitOf(card) === suit),
          paint,
        )}`,
    );

  const scores = everySeat(seen).map(
    (seat) => `${names[seat]}: ${seen.scores[seat]} (+${seen.taken[seat]})`,
  );
  if (isOver) return line(words.lastTrick, plays(seen.tricks.at(-1)));
  const isToPass = typeof viewer === 'number' && seen.mover === null && !seen.hasPassed[viewer];
  return [
    `${words.hand} ${seen.sheet.length + 1}. ${passWords[language][directionOf(seen.passBy)]}. ${words.endsAt(seen.target)}`,
    scores.join('    '),
    '',
    ...line(words.lastTrick, plays(seen.tricks.at(-1))),
    ...line(words.received, seen.tricks.length === 0 ? drawCards(seen.received, paint) : ''),
    ...line(words.trick, plays(seen.trick)),
    ...(seen.hand.length > 0 ? [`${words.yourHand}:`, ...bySuit(seen.hand)] : []),
    ...(seen.mover === viewer ? [taskOf(seen, language)] : []),
    ...(isToPass ? [words.choosePass(names[seatAfter(seen, viewer, seen.passBy)] ?? '')] : []),
  ];
}

export default { draw } satisfies Terminal<Hearts>;
