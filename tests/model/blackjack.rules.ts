import { isNatural, tally, total, value } from './blackjack.cards.ts';

// A round of Blackjack's rule book, from the deal to the payout. It is one straight-line program,
// which pauses wherever a player must decide. Amounts are in tenths of a chip.

const DOUBLES = { '9-11': [9, 10, 11], '10-11': [10, 11] };
const PAST_TENSE = { stand: 'stood', double: 'doubled', split: 'split', surrender: 'surrendered' };
const ODDS = { win: 1, push: 0, lose: -1, bust: -1, surrender: -1 / 2 };

export const newHand = (cards, bet) => ({
  cards,
  bet,
  doubled: false,
  surrendered: false,
  result: null,
});

export const isBlackjack = (place, { cards }) => place.hands.length === 1 && isNatural(cards);

export function* playRound(table, players) {
  const { rules, dealer } = table;
  deal(table, players);
  if (rules.insurance && value(dealer[0]) === 11)
    for (const place of players) yield* offerInsurance(table, place);

  if (isNatural(dealer)) {
    table.enter('dealersHand');
    showHole(table);
    table.tell({ type: 'dealerHasBlackjack' });
  } else {
    if (rules.holeCard && value(dealer[0]) >= 10) table.tell({ type: 'dealerHasNoBlackjack' });
    table.enter('playersHands');
    for (const place of players)
      for (const hand of place.hands) yield* playHand(table, place, hand);
    playDealer(table, players);
  }
  settle(table, players);
}

function deal(table, players) {
  const { shoe, dealer } = table;
  const hands = players.map(({ seat, hands: [{ cards }] }) => ({ seat, cards }));
  table.enter('dealing');
  for (const { cards } of hands) cards.push(shoe.draw());
  dealer.push(shoe.draw());
  for (const { cards } of hands) cards.push(shoe.draw());
  if (table.rules.holeCard) dealer.push(shoe.draw({ isHole: true }));
  table.isHoleHidden = table.rules.holeCard;
  table.tell({ type: 'dealt', hands, upCard: dealer[0] });
}

function* offerInsurance(table, place) {
  const half = place.hands[0].bet / 2;
  if (place.chips < half) return;
  table.enter('insurance');
  const answer = yield* table.ask(place, ['insure', 'decline']);
  table.enter('dealing');
  if (answer === 'decline') table.tellOf(place, 'declined');
  if (answer !== 'insure') return;
  place.chips -= half;
  place.insurance = half;
  table.tell({ type: 'insured', seat: place.seat, chips: half / 10 });
}

function choices({ doubleAfterSplit, doubleOn, maxHands, surrender }, place, { cards, bet }) {
  const isSplit = place.hands.length > 1;
  const mayStake = cards.length === 2 && place.chips >= bet;
  const count = tally(cards);
  const isRightTotal =
    doubleOn === 'any' || (!count.soft && DOUBLES[doubleOn].includes(count.total));
  return [
    'hit',
    'stand',
    mayStake && (!isSplit || doubleAfterSplit) && isRightTotal && 'double',
    mayStake && value(cards[0]) === value(cards[1]) && place.hands.length < maxHands && 'split',
    surrender && cards.length === 2 && !isSplit && 'surrender',
  ].filter(Boolean);
}

function* playHand(table, place, hand) {
  const { cards, bet } = hand;
  const draw = () => {
    const card = table.shoe.draw();
    cards.push(card);
    table.tell({ type: 'drew', seat: place.seat, card, total: total(cards) });
    if (total(cards) > 21) table.tellOf(place, 'bust');
  };
  table.hand = place.hands.indexOf(hand);
  for (;;) {
    if (cards.length === 1) draw();
    const isSplitAce = place.hands.length > 1 && value(cards[0]) === 11;
    if (total(cards) >= 21 || isSplitAce || hand.doubled) return;
    const type = (yield* table.ask(place, choices(table.rules, place, hand))) ?? 'stand';
    if (type === 'double' || type === 'split') place.chips -= bet;
    if (type === 'double') Object.assign(hand, { bet: 2 * bet, doubled: true });
    if (type === 'split') place.hands.splice(table.hand + 1, 0, newHand([cards.pop()], bet));
    if (type !== 'hit') table.tellOf(place, PAST_TENSE[type]);
    if (type === 'hit' || type === 'double') draw();
    hand.surrendered = type === 'surrender';
    if (type === 'stand' || type === 'surrender') return;
  }
}

function showHole(table) {
  table.isHoleHidden = false;
  table.shoe.showHole();
  table.tell({ type: 'holeShown', card: table.dealer[1], total: total(table.dealer) });
}

function playDealer(table, players) {
  const { rules, dealer } = table;
  const draw = () => {
    dealer.push(table.shoe.draw());
    table.tell({ type: 'dealerDrew', card: dealer.at(-1), total: total(dealer) });
  };
  const isLive = (place, hand) =>
    total(hand.cards) <= 21 && !hand.surrendered && !isBlackjack(place, hand);
  const hasOpponent = players.some((place) => place.hands.some((hand) => isLive(place, hand)));
  const waitsForBlackjack = (place) =>
    place.insurance > 0 || (value(dealer[0]) >= 10 && isBlackjack(place, place.hands[0]));
  const mustHit = (count) =>
    count.total < 17 || (count.total === 17 && count.soft && rules.dealerHitsSoft17);

  table.enter('dealersHand');
  if (rules.holeCard) showHole(table);
  else if (hasOpponent || players.some(waitsForBlackjack)) draw();
  if (isNatural(dealer)) table.tell({ type: 'dealerHasBlackjack' });
  else if (hasOpponent) {
    while (mustHit(tally(dealer))) draw();
    table.tell({ type: 'dealerDone', total: total(dealer) });
  }
}

function outcomeOf(place, hand, dealer) {
  if (hand.surrendered) return 'surrender';
  if (total(hand.cards) > 21) return 'bust';
  if (isBlackjack(place, hand)) return isNatural(dealer) ? 'push' : 'blackjack';
  if (isNatural(dealer)) return 'lose';
  if (total(dealer) > 21) return 'win';
  return ['lose', 'push', 'win'][1 + Math.sign(total(hand.cards) - total(dealer))];
}

function settle(table, players) {
  const { rules, dealer, round } = table;
  const [paid, staked] = rules.blackjackPays.split(':').map(Number);
  for (const place of players) {
    const returned = isNatural(dealer) ? 3 * place.insurance : 0;
    place.chips += returned;
    place.insuranceNet = (returned - place.insurance) / 10;
    for (const hand of place.hands) {
      const outcome = outcomeOf(place, hand, dealer);
      const net = outcome === 'blackjack' ? (hand.bet * paid) / staked : hand.bet * ODDS[outcome];
      place.chips += hand.bet + net;
      hand.result = { outcome, net: net / 10 };
    }
  }
  const places = players.map(({ seat, hands, insuranceNet, chips }) => ({
    seat,
    hands: hands.map(({ result }) => result),
    insurance: insuranceNet,
    chips: chips / 10,
  }));
  table.enter('result');
  table.tell({ type: 'settled', round, places });
}
