import { isNatural, Shoe, tally, total } from './blackjack.cards.ts';
import { isBlackjack, newHand, playRound } from './blackjack.rules.ts';

const CHIPS = [1, 5, 10, 25, 100, 500];
const PLAIN = 'leave insure decline hit stand double split surrender again quit sitout sitin'.split(
  ' ',
);
/** At an open table these may come between any two decisions. */
const ASIDES = { leave: 'left', sitout: 'satOut', sitin: 'satIn' };
const USUAL = {
  decks: 1,
  dealerHitsSoft17: false,
  blackjackPays: '3:2',
  doubleAfterSplit: true,
  maxHands: 4,
  insurance: false,
  surrender: false,
  penetration: 0,
  holeCard: true,
  doubleOn: 'any',
};

const canPlay = (place) => !place.hasLeft && place.chips >= 10;
const openHands = (place) => place.hands.filter(({ result }) => !result);
const isActive = (place) =>
  place.isPerson &&
  !place.hasLeft &&
  !place.wantsPause &&
  (canPlay(place) || openHands(place).length > 0);

/** The table between the rounds: who takes part, bets and plays on. Amounts are in tenths of a chip. */
class RuleBook {
  log = [];
  phases = [null];
  round = 0;
  ending = null;

  constructor({ players, rules, cards = [], online }, seed) {
    this.rules = { ...USUAL, ...rules };
    this.rules.surrender &&= this.rules.holeCard;
    this.places = players.map(({ chips = 1000, bot }, seat) => ({
      seat,
      isPerson: !bot,
      chips: Math.round(chips * 10),
      lastBet: 0,
    }));
    this.isOpen = Boolean(online) && this.places.some(({ isPerson }) => isPerson);
    this.shoe = new Shoe(this.rules, cards, seed, (entry) => this.tell(entry));
    this.program = this.game();
    this.question = this.program.next().value;
  }

  tell(entry) {
    this.log.push({ entry: structuredClone(entry) });
  }

  tellOf({ seat, hands }, action) {
    this.tell({ type: 'acted', action, seat, total: total(hands[this.hand]?.cards ?? []) });
  }

  enter(phase) {
    this.phases.push(phase);
  }

  /** With no other person left to play, the table waits for those who sit out. */
  sitsOut(place) {
    return Boolean(place.wantsPause) && !place.hasLeft && this.places.some(isActive);
  }

  hasGone(place) {
    return this.isOpen && (place.hasLeft || this.sitsOut(place));
  }

  present() {
    return this.places.filter((place) => canPlay(place) && !this.sitsOut(place));
  }

  /** Gives the answer, or nothing if the player goes instead. */
  *ask(place, types) {
    this.called = place;
    while (!this.hasGone(place)) {
      const { type } = yield { asked: [place], types };
      if (types.includes(type)) return type;
    }
  }

  *game() {
    while (!this.ending) {
      Object.assign(this, { round: this.round + 1, dealer: [], hand: 0 });
      for (const place of this.places)
        Object.assign(place, { hands: [], insurance: 0, insuranceNet: null, playsOn: false });
      this.enter('betting');
      this.shoe.collect();
      const seen = { active: { seat: 0, hand: 0 }, ...this.shoe.seen() };
      this.passing = { state: { round: 'checkingShoe' }, seen };
      this.shoe.shuffleIfDue();
      this.tell({ type: 'roundOpened', round: this.round });
      yield* this.takeBets();
      if (this.ending) return;
      const players = this.places.filter(({ hands }) => hands.length > 0);
      if (players.length > 0) yield* playRound(this, players);
      if (!this.places.some(canPlay)) this.end('noPlayersLeft');
      else if (!(yield* this.isOpen ? this.askEach() : this.askSpeaker())) this.end('quit');
    }
  }

  *takeBets() {
    const waiting = () => this.present().filter(({ hands }) => hands.length === 0);
    const types = this.isOpen ? ['bet', 'leave'] : ['bet', 'leave', 'quit'];
    for (this.called = waiting()[0]; this.called;) {
      const asked = this.isOpen ? waiting() : [this.called];
      const { type, seat, chips } = yield { asked, types };
      const place = this.places[seat];
      if (type === 'quit') {
        for (const each of this.places) each.chips += each.hands.pop()?.bet ?? 0;
        this.end('quit');
        return;
      }
      if (type === 'bet') {
        const bet = chips * 10;
        Object.assign(place, { hands: [newHand([], bet)], lastBet: bet, wantsPause: false });
        place.chips -= bet;
        this.tell({ type: 'bet', seat, chips });
      }
      const isAnswered = asked.includes(place) && types.includes(type);
      if (isAnswered || this.hasGone(this.called)) [this.called] = waiting();
    }
  }

  /** A person speaks for the table if there is one, best one who still plays. */
  *askSpeaker() {
    const people = this.places.filter(({ isPerson }) => isPerson);
    const speaker = people.find(canPlay) ?? people[0] ?? this.places.find(canPlay);
    return (yield* this.ask(speaker, ['again', 'quit'])) === 'again';
  }

  *askEach() {
    while (this.places.some((place) => place.isPerson && canPlay(place))) {
      const asked = this.present().filter(({ isPerson, playsOn }) => isPerson && !playsOn);
      if (asked.length === 0) return true;
      const { type, seat } = yield { asked, types: ['again', 'quit'] };
      if (type === 'again') Object.assign(this.places[seat], { playsOn: true, wantsPause: false });
      if (type === 'quit') this.stepAside(this.places[seat], 'leave');
    }
    return false;
  }

  end(ending) {
    const leavers = this.places.filter(({ hasLeft }) => hasLeft).length;
    const why = { 0: 'out', [this.places.length]: 'left' }[leavers] ?? 'leftOrOut';
    this.ending = ending;
    this.enter(null);
    this.tell({ type: 'ended', ending, gone: ending === 'quit' ? undefined : why });
  }

  stepAside(place, type) {
    if (type === 'leave') place.hasLeft = true;
    else place.wantsPause = type === 'sitout';
    this.tellOf(place, ASIDES[type]);
  }

  apply(move) {
    if (ASIDES[move.type]) this.stepAside(this.places[move.seat], move.type);
    this.question = this.program.next(move).value;
  }

  awaited() {
    return this.question?.asked.map(({ seat }) => seat) ?? [];
  }

  tries() {
    const all = Math.floor(this.question.asked[0].chips / 10);
    const bets = [0, 1, 1.5, all, all + 1].map((chips) => ({ type: 'bet', chips }));
    return [...bets, ...PLAIN.map((type) => ({ type }))];
  }

  allows({ type, seat, chips }) {
    const place = this.places[seat];
    const { asked, types } = this.question;
    if (asked.includes(place) && types.includes(type))
      return type !== 'bet' || (Number.isInteger(chips) && chips > 0 && chips * 10 <= place.chips);
    if (!this.isOpen || !place?.isPerson || place.hasLeft) return false;
    if (type === 'sitout')
      return !place.wantsPause && this.places.some((other) => other !== place && isActive(other));
    return type === 'leave' || (type === 'sitin' && this.sitsOut(place));
  }

  /** `leave` is listed only for a bet, `quit` only after a result, and `sitout` never. */
  listed(seat) {
    const { asked, types } = this.question;
    const place = this.places[seat];
    if (!asked.includes(place)) return this.sitsOut(place) ? ['sitin'] : [];
    if (!types.includes('bet')) return types;
    const bets = CHIPS.filter((chips) => this.allows({ type: 'bet', seat, chips }));
    return [...bets.map((chips) => `bet ${chips}`), 'leave'];
  }

  /** Stakes count as their player's until they are settled. */
  standing() {
    const scores = this.places.map((place) => {
      const stakes = openHands(place).reduce((sum, { bet }) => sum + bet, 0);
      return (place.chips + (stakes > 0 ? stakes + place.insurance : 0)) / 10;
    });
    const [most, next = most] = scores.toSorted((a, b) => b - a);
    return { scores, winner: this.ending && most > next ? scores.indexOf(most) : null };
  }

  statusOf(place) {
    if (place.hasLeft) return 'left';
    if (this.sitsOut(place)) return 'sittingOut';
    return place.chips < 10 && place.hands.length === 0 ? 'out' : 'playing';
  }

  seenOf(place) {
    return {
      chips: place.chips / 10,
      hands: place.hands.map((hand) => ({
        cards: hand.cards,
        ...tally(hand.cards),
        bet: hand.bet / 10,
        doubled: hand.doubled,
        surrendered: hand.surrendered,
        blackjack: isBlackjack(place, hand),
        result: hand.result,
      })),
      insurance: place.insurance / 10,
      insuranceNet: place.insuranceNet,
      lastBet: place.lastBet / 10,
      status: this.statusOf(place),
      computer: !place.isPerson,
    };
  }

  seenBy(viewer) {
    const phase = this.phases.at(-1);
    const isHidden = this.isHoleHidden && viewer !== 'omniscient';
    const open = isHidden ? [this.dealer[0]] : this.dealer;
    const cards = isHidden ? [...open, null] : open;
    return {
      rules: this.rules,
      online: this.isOpen,
      round: this.round,
      phase,
      dealer: { cards, ...tally(open), blackjack: isNatural(open) },
      seats: this.places.map((place) => this.seenOf(place)),
      active: phase && phase !== 'result' ? { seat: this.called.seat, hand: this.hand } : null,
      deciding: this.awaited(),
      ...this.shoe.seen(),
      ending: this.ending,
    };
  }
}

export const book = { RuleBook };
