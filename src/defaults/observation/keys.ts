// JSON does not say what a value means, so its key has to. Where the key gives no clue the value
// is shown as it is: a plain list is better than one that is put to the wrong players.

/** `handSizes` and `hand_sizes` both give `hand sizes`. */
function spell(key: string): string {
  return key
    .replace(/(\p{Ll}|\d)(\p{Lu})/gu, '$1 $2')
    .replace(/(\p{Ll})(\d)/gu, '$1 $2')
    .replace(/[\s_.-]+/g, ' ')
    .trim()
    .toLowerCase();
}

/** A key as the start of a sentence. */
export function labelOf(key: string): string {
  return spell(key).replace(/^./u, (first) => first.toUpperCase()) || key;
}

const CLUES = {
  cards: /\b(cards?|hands?|tricks?|deck|stock|piles?|discards?|trumps?|melds?|talon|kitty)\b/,
  text: /\b(words?|text|names?|letters?|guess(es)?|codes?|title|label|clue|answer|squares?)$/,
  /** A null among these cards lies face down. Among others it is an empty place. */
  faceDown: /\b(hands?|hole|dealer|deck|stock|hidden)\b/,
  /** A number that counts face-down cards. */
  pile: /^(cards in )?(the )?(deck|stock|talon|draw pile)( size| count| left)?$/,
  ownHand: /^((my|own|your) (hand|cards)|hand)$/,
  handSize: /^(hands|hand (sizes?|counts?)|card counts?|cards (held|in hand))$/,
  allHands: /^hands$/,
  seat: /(\b(seat|player|mover|leader|dealer|winner|loser|owner|bidder|declarer|by)|^to (move|play)|^me|^viewer)$/,
  mover: /^(mover|to move|to play|(current|active) (player|seat))$/,
  viewer: /^(seat|my seat|me|viewer)$/,
  score: /^(scores?|points)$/,
  /** One plain value for each seat, if the list is as long as the table. */
  seatValues:
    /\b(scores?|points|totals|chips|coins|money|cash|gold|purses|budgets|lives|health|debts|bids?|bets?|stakes|tricks|wins|penalties|passed|folded|ready|(hand|card) (sizes?|counts?)|(cards|dice) (left|held|in hand))$/,
  /** Anything for each seat, likewise. */
  seatThings: /\b(hands|players|seats|won|taken|collected|captured|(by|per) (seat|player))$/,
  /** A list for each seat, likewise. */
  seatLists: /\bdice$/,
  people: /^(players|seats)$/,
  /** A flat list that is a square. */
  board: /^(board|grid|cells|squares)$/,
  /** Lists that stand upright, each from the bottom. */
  columns: /^(columns|cols)$/,
  row: /^row$/,
  column: /^(column|col)$/,
  cell: /^(cell|square|index|position)$/,
};

export function suggests(key: string, clue: keyof typeof CLUES): boolean {
  return CLUES[clue].test(spell(key));
}

/** `coinsBySeat` needs no more than `coins` beside a player's name. */
export function withoutSeat(key: string): string {
  return spell(key).replace(/ (by|per) (seat|player)$/, '');
}
