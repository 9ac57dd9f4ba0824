import { suitOf, type Language } from 'spieltisch/core';
import type { BoardProps } from 'spieltisch/react';
import { pointsOf } from '../../../../machines/hearts/cards.ts';
import type { Hearts } from '../../../../machines/hearts/types.ts';
import { passWords, pointWords } from '../../../../machines/hearts/messages/log.ts';
import type { Observation } from '../../../../machines/hearts/observation.ts';
import {
  cardsOf,
  DUTIES,
  obeys,
  playsOf,
  seatAfter,
  topOf,
} from '../../../../machines/hearts/rules.ts';
import { boardWords } from '../messages/board.ts';

export function taskOf(seen: Observation, language: Language): string {
  const { hand, trick, tricks } = seen;
  const words = boardWords[language];
  const [led] = cardsOf(trick).map(suitOf);
  if (led) return hand.map(suitOf).includes(led) ? words.follow[led] : words.discard;
  if (tricks.length === 0) return words.open;
  const holdsBack = hand.some((card) => !obeys(DUTIES.noEarlyHeart, seen, card, hand));
  return holdsBack ? words.leadNoHeart : words.lead;
}

export function promptOf(
  { seen, viewer, mover, players }: BoardProps<Hearts>,
  language: Language,
): { readonly name?: string; readonly text: string } {
  const words = boardWords[language];
  const names = players.map(({ name }) => name);
  if (seen.trick.length === seen.seats) {
    const points = pointsOf(...cardsOf(seen.trick));
    const text = words.takes(points > 0 ? pointWords[language](points) : '');
    return { name: names[topOf(seen.trick).seat], text };
  }
  if (seen.handSizes.every((size) => size === 0)) return { text: words.handIsOver };
  if (seen.mover !== null) {
    const isOwn = seen.mover === viewer && !seen.trick.some(({ seat }) => seat === viewer);
    // While the screen is about to change hands, the next player is not named.
    if (mover !== seen.mover || (seen.mover === viewer && !isOwn))
      return { text: playsOf(seen).length > 0 ? words.played : words.allPassed };
    return { name: names[seen.mover], text: isOwn ? taskOf(seen, language) : words.toMove };
  }
  if (seen.passBy === 0) return { text: `${passWords[language].none}.` };
  if (typeof viewer === 'number' && !seen.hasPassed[viewer]) {
    const text = words.choosePass(names[seatAfter(seen, viewer, seen.passBy)] ?? '');
    return { name: names[viewer], text };
  }
  const choosing = names.filter((_, seat) => !seen.hasPassed[seat]);
  return { text: choosing.length > 0 ? words.awaitingPasses(choosing) : words.allPassed };
}
