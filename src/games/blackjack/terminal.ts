import { drawCards, formats, type Scene, type Terminal } from 'spieltisch/core';
import { chips, outcomes } from '../../../machines/blackjack/messages/log.ts';
import type { SeenHand, SeenSeat } from '../../../machines/blackjack/observation.ts';
import type { Blackjack } from '../../../machines/blackjack/types.ts';
import { boardWords } from './messages/board.ts';

function handLine(hand: SeenHand, { language, paint }: Scene<Blackjack>): string {
  const words = boardWords[language];
  const { number, signed } = formats[language];
  const { cards, bet, result } = hand;
  const parts = [
    cards.length > 0 && `${drawCards(cards, paint)}  ${words.total(hand)}`,
    words.stake(number(bet)),
    result && `${outcomes[language][result.outcome]} ${signed(result.net)}`,
  ];
  return parts.filter(Boolean).join('   ');
}

function seatLines(place: SeenSeat, seat: number, scene: Scene<Blackjack>): string[] {
  const { seen, names, language } = scene;
  const words = boardWords[language];
  const facts = [
    chips[language](place.chips),
    place.status !== 'playing' && words.status[place.status],
    place.insurance > 0 && words.insured(formats[language].number(place.insurance)),
  ];
  const hands = place.hands.map((hand, index) => {
    const isActive = seen.active?.seat === seat && seen.active.hand === index;
    return `${isActive ? '▶' : ' '} ${handLine(hand, scene)}`;
  });
  return [`${names[seat]} (${facts.filter(Boolean).join(', ')})`, ...hands];
}

function draw(scene: Scene<Blackjack>): string[] {
  const { seen, language, paint } = scene;
  const { dealer, rules } = seen;
  const words = boardWords[language];
  const dealt = [words.dealer, `  ${drawCards(dealer.cards, paint)}  ${words.total(dealer)}`, ''];
  return [
    [
      words.round(seen.round),
      words.pays(rules.blackjackPays),
      words.dealerRule(rules.dealerHitsSoft17),
      !rules.holeCard && words.noHoleCard,
      rules.doubleOn !== 'any' && words.doubleOn(rules.doubleOn),
      seen.shoe && words.shoe(seen.shoe.left),
    ]
      .filter(Boolean)
      .join(' · '),
    '',
    ...(dealer.cards.length > 0 ? dealt : []),
    ...seen.seats.flatMap((place, seat) => seatLines(place, seat, scene)),
  ];
}

export default { draw } satisfies Terminal<Blackjack>;
