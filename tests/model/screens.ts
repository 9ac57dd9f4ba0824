import { expect } from 'vitest';
import { boardOf } from '../../machines/chess/fen.ts';
import { boardMoves } from '../../machines/chess/movegen.ts';
import { DECK } from '../../machines/core/cards.ts';
import { DefaultBoard } from '../../src/defaults/Board.tsx';

// For each game: which buttons make an event, and what the screen must show in a position.

const all = (selector) => [...document.querySelectorAll(selector)];
const nameOf = (element) => (element.getAttribute('aria-label') ?? element.textContent).trim();
const cardsIn = (selector) => all(`${selector} [data-card]`).map(({ dataset }) => dataset.card);
const sorted = (items) => items.toSorted((a, b) => a.localeCompare(b));

/** Taps are looked up late, since an earlier one may bring them about. */
const at = (selector) => () => document.querySelector(selector);
const named =
  (pattern, scope = '') =>
  () =>
    all(`${scope} button`).find((button) => pattern.test(nameOf(button)));
const isOffered = (pattern) =>
  named(pattern)()?.matches(':enabled:not([data-unavailable])') ?? false;

const kartentreppe = {
  taps({ type, card, column }) {
    const held = at(`[data-held]:has([data-card="${card}"])`);
    const open = at(`[data-column="${column}"]`);
    return {
      reveal: [named(/Show my cards/)],
      cover: [],
      destroy: [named(/^Destroy/), open],
      combine: [held, open],
      discard: [held, named(/^Discard(?! pile)/)],
    }[type];
  },

  check({ snapshot, toMove }, legal) {
    const { hands, staircase, drawPile, collected, scores } = snapshot.context;
    const isCovered = snapshot.matches({ playing: 'handover' });
    const secrets = [
      ...hands.filter((_, seat) => isCovered || seat !== toMove).flat(),
      ...drawPile,
      ...staircase.flatMap((cards) => cards.slice(0, -1)),
    ];
    expect(cardsIn('').filter((card) => secrets.includes(card))).toEqual([]);
    expect(all('[data-card]').filter((card) => isCovered && card.checkVisibility())).toEqual([]);
    expect(all('[data-cover]')).toHaveLength(isCovered ? 1 : 0);
    if (toMove === null) {
      const winnerFirst = scores[1] > scores[0] ? collected.toReversed() : collected;
      expect(cardsIn('')).toEqual(winnerFirst.flat());
    } else if (!isCovered) {
      expect(sorted(cardsIn('[data-held]'))).toEqual(sorted(hands[toMove]));
      expect(cardsIn('[data-column]')).toEqual(staircase.flatMap((cards) => cards.slice(-1)));
      expect(
        all('[aria-label*="Collected"]').map((plate) => /(\d+) point/.exec(nameOf(plate))[1]),
      ).toEqual(scores.map(String));
      expect(isOffered(/^Destroy/)).toBe(legal.some(({ type }) => type === 'destroy'));
    }
  },
};

const BLACKJACK_BUTTONS = {
  bet: /^Bet$/,
  leave: /^Leave/,
  insure: /^Insure/,
  decline: /^No insurance/,
  hit: /^Hit/,
  stand: /^Stand/,
  double: /^Double/,
  split: /^Split/,
  surrender: /^Surrender/,
  again: /^(New bet|Next round)/,
  quit: /end the game/i,
};

const blackjack = {
  taps({ type, chips }) {
    const button = BLACKJACK_BUTTONS[type];
    if (type === 'bet') return [named(new RegExp(`^Add ${chips}$`)), named(button)];
    return type === 'leave' || type === 'quit'
      ? [named(button), named(button, 'dialog')]
      : [named(button)];
  },

  check({ snapshot }, legal) {
    const { dealer, isHoleShown, places, rules, ending } = snapshot.context;
    const onTable = [
      ...(isHoleShown || !rules.holeCard ? dealer : dealer.slice(0, 1)),
      ...places.flatMap(({ hands }) => hands.flatMap(({ cards }) => cards)),
    ];
    const offered = Object.keys(BLACKJACK_BUTTONS).filter((type) =>
      isOffered(BLACKJACK_BUTTONS[type]),
    );
    expect(cardsIn('')).toEqual(ending ? [] : onTable);
    const types = new Set(legal.map(({ type }) => type));
    if (types.has('bet')) types.add('quit');
    expect(sorted(offered)).toEqual(sorted([...types]));
    expect(all('[aria-current="true"]')).toHaveLength(
      snapshot.matches({ round: 'playersHands' }) ? 1 : 0,
    );
  },
};

const CHESS_BUTTONS = {
  accept: /^Accept/,
  decline: /^Decline/,
  claim: /^Claim/,
  takeback: /^Take back/,
  offer: /^Offer a draw/,
  resign: /^Resign/,
};

const chess = {
  taps(event, { snapshot: { context }, setup }) {
    const square = (name) => at(`[data-drop="${name}"]`);
    const { name } = setup.players[event.seat];
    const button = named(CHESS_BUTTONS[event.type]);
    if (event.type === 'move') {
      const { from, to, promotion } = boardMoves(context.ply.fen).find(
        ({ san }) => san === event.san,
      );
      const choice = promotion ? [named(new RegExp(`^${promotion}$`, 'i'))] : [];
      return context.promotion ? choice : [square(from), square(to), ...choice];
    }
    const special = {
      beginPromotion: [square(event.from), square(event.to)],
      cancelPromotion: [named(/^Cancel/)],
      offer: [button, named(new RegExp(`^${name} offers`), 'dialog')],
      resign: [button, named(new RegExp(`^${name} resigns`), 'dialog')],
      flag: [],
    };
    return special[event.type] ?? [button];
  },

  check({ snapshot }, legal) {
    const { ply, promotion, result } = snapshot.context;
    const pieces = [...boardOf(ply.fen)].map(
      ([square, { side, role }]) => `${square}, ${side} ${role}`,
    );
    const squares = all('[data-drop]')
      .map(nameOf)
      .filter((name) => !name.includes('empty'));
    const isDecisive = result === '1-0' || result === '0-1';
    expect(squares.map((name) => name.split(', ').slice(0, 2).join(', '))).toEqual(pieces);
    expect(named(/^Queen$/)() !== undefined).toBe(promotion !== null);
    expect(squares.filter((name) => /crowned|laid down/.test(name))).toHaveLength(
      isDecisive ? 2 : 0,
    );
    for (const [type, button] of Object.entries(CHESS_BUTTONS)) {
      expect(isOffered(button), type).toBe(legal.some((move) => move.type === type));
    }
  },
};

const hearts = {
  taps({ type, card, cards = [card] }) {
    if (type === 'reveal') return [named(/Show my cards/)];
    return [
      ...cards.map((each) => at(`[data-held]:has([data-card="${each}"])`)),
      at('[data-confirm]'),
    ];
  },

  check({ snapshot, toMove }, legal) {
    const { hands, trick, sheet } = snapshot.context;
    const others = hands.filter((_, seat) => seat !== toMove).flat();
    expect(cardsIn('').filter((card) => others.includes(card))).toEqual([]);
    if (toMove === null) {
      const scored = all('tbody td').map(({ textContent }) => textContent || '0');
      expect(scored).toEqual(expect.arrayContaining(sheet.flat().map(String)));
      return;
    }
    const playable = legal.flatMap((move) =>
      move.seat === toMove ? (move.cards ?? move.card) : [],
    );
    expect(sorted(cardsIn('[data-held]'))).toEqual(sorted(hands[toMove]));
    expect(new Set(cardsIn('[data-held]:not([data-unavailable])'))).toEqual(new Set(playable));
    expect(cardsIn('[aria-label="The trick"]')).toEqual(trick.map(({ card }) => card));
  },
};

/** The default board, known only by what the contract says of its game. */
const plain = {
  taps({ type, seat, text: _text, ...fields }, { setup }) {
    if (type === 'reveal') return [named(/Show my (cards|view)/)];
    if (type === 'forfeit')
      return [
        named(/^Resign/),
        named(new RegExp(`^${setup.players[seat].name} resigns`), 'dialog'),
      ];
    const buttonFor = (field, value) => () =>
      all(`[data-step="${field}"], [data-held]`).find(
        (button) =>
          button.querySelector(`[data-card="${value}"]`) ??
          nameOf(button).replaceAll(',', '').toLowerCase() === String(value),
      );
    const choices = Object.entries(fields).flatMap(([field, values]) =>
      [values].flat().map((value) => buttonFor(field, value)),
    );
    return [...choices, at('[data-confirm]')];
  },

  check({ game, snapshot, toMove }) {
    if (toMove === null) return;
    const seen = JSON.stringify(game.observe(snapshot, toMove));
    const shown = cardsIn('').filter((card) => DECK.includes(card));
    expect(new Set(shown)).toEqual(new Set(DECK.filter((card) => seen.includes(`"${card}"`))));
  },
};

const OWN = { kartentreppe, blackjack, chess, hearts };

/** Throws for a game with a board of its own that nobody has described here. */
export function screenOf({ game, Board }) {
  const screen = Board === DefaultBoard ? plain : OWN[game.id];
  if (!screen) throw new Error(`The view tests cannot drive the board of ${game.id}`);
  return screen;
}
