import { pick, required, type Advisor, type Question } from 'spieltisch/core';
import { faceOf, progressIn, usualCard, usualPass } from './advice/playout.ts';
import { reasonsFor } from './advice/reasons.ts';
import { CAREFUL, search } from './advice/search.ts';
import { sorted } from './cards.ts';
import type { Hearts } from './types.ts';

/** For each round of the search. A hint and a review take the same, and so agree. */
const PLAYOUTS = { toPlay: 1200, toJudge: 8000, perMs: 10 };
/** The easy computer plays by chance once in three times. */
const CARELESS = [true, false, false];

function usualMove({ seen }: Question<Hearts>): string {
  const hand = seen.hand.map(faceOf);
  if (seen.mover !== null) return `play ${usualCard(hand, progressIn(seen), CAREFUL).card}`;
  return `pass ${sorted(usualPass(hand, CAREFUL).map(({ card }) => card)).join(' ')}`;
}

const advisor: Advisor<Hearts> = {
  advise(question) {
    const { purpose, legal, seed, limitMs = Infinity } = question;
    const { text: anyMove } = pick(legal, seed);
    if (legal.length === 1) return { move: anyMove, values: {}, reasons: [{ type: 'onlyCard' }] };
    if (purpose === 'easy' && pick(CARELESS, `${seed} care`)) return { move: anyMove, values: {} };
    if (purpose === 'easy' || purpose === 'medium')
      return { move: usualMove(question), values: {} };

    const affordable = Math.min(PLAYOUTS.toPlay, Math.max(1, limitMs * PLAYOUTS.perMs));
    const outlooks = search(question, purpose === 'hard' ? affordable : PLAYOUTS.toJudge);
    const chosen = required(outlooks[0], 'a legal move');
    return {
      move: chosen.text,
      values: Object.fromEntries(outlooks.map(({ text, value }) => [text, value])),
      reasons: reasonsFor(question, chosen, outlooks),
    };
  },
};

export default advisor;
