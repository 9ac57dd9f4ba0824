import {
  between,
  cardSchema,
  choice,
  record,
  wholeBetween,
  type Card,
  type Options,
  type Player,
} from 'spieltisch/core';
import * as v from 'valibot';
import { toChips, toTenths } from './chips.ts';

export const MAX_PLAYERS = 7;
export const MAX_DECKS = 8;
export const MAX_HANDS = 4;
const MAX_CHIPS = 1_000_000_000;
export const DEFAULT_CHIPS = 1000;
export const PAYOUTS = ['3:2', '6:5'] as const;

export const DOUBLES = ['any', '9-11', '10-11'] as const;
const PENETRATION = { least: 0.25, most: 0.9 };

export interface TableRules {
  readonly decks: number;
  readonly dealerHitsSoft17: boolean;
  readonly blackjackPays: (typeof PAYOUTS)[number];
  readonly doubleAfterSplit: boolean;
  readonly maxHands: number;
  readonly insurance: boolean;
  readonly surrender: boolean;
  /** The share of the shoe that is dealt before a shuffle. At 0 there is one every round. */
  readonly penetration: number;
  readonly holeCard: boolean;
  readonly doubleOn: (typeof DOUBLES)[number];
}

export const DEFAULT_RULES: TableRules = {
  decks: 1,
  dealerHitsSoft17: false,
  blackjackPays: '3:2',
  doubleAfterSplit: true,
  maxHands: MAX_HANDS,
  insurance: false,
  surrender: false,
  penetration: 0,
  holeCard: true,
  doubleOn: 'any',
};

/** The rules that are in force. A table without a hole card has no surrender. */
export function inForce(given: Partial<TableRules>): TableRules {
  const rules = { ...DEFAULT_RULES, ...given };
  return { ...rules, surrender: rules.surrender && rules.holeCard };
}

/** A save names these only if it was given them, so that an older one stays as it is. */
type Omittable = 'penetration' | 'holeCard' | 'doubleOn';
type SavedRules = Omit<TableRules, Omittable> & Partial<Pick<TableRules, Omittable>>;

export interface Setup {
  readonly players: readonly (Player & { readonly chips: number })[];
  readonly rules: SavedRules;
  /** The first cards dealt in round one, taken out of the shoe. */
  readonly cards?: readonly Card[];
  /** Makes it an open table. Saves have it under this name, as the server sets it. */
  readonly online?: boolean;
}

/** The checks below that need words of their own. */
export type SetupFault = 'wholeTenths' | 'cardsInShoe' | 'penetration';

const chipsSchema = v.pipe(
  between(0, MAX_CHIPS),
  v.check((chips) => toChips(toTenths(chips)) === chips, 'wholeTenths' satisfies SetupFault),
);

const penetrationSchema = v.pipe(
  v.number(),
  v.check(
    (share) => share === 0 || (share >= PENETRATION.least && share <= PENETRATION.most),
    'penetration' satisfies SetupFault,
  ),
);

export const rulesSchema: v.GenericSchema<unknown, SavedRules> = record({
  decks: v.optional(wholeBetween(1, MAX_DECKS), DEFAULT_RULES.decks),
  dealerHitsSoft17: v.optional(v.boolean(), DEFAULT_RULES.dealerHitsSoft17),
  blackjackPays: v.optional(choice(PAYOUTS), DEFAULT_RULES.blackjackPays),
  doubleAfterSplit: v.optional(v.boolean(), DEFAULT_RULES.doubleAfterSplit),
  maxHands: v.optional(wholeBetween(1, MAX_HANDS), DEFAULT_RULES.maxHands),
  insurance: v.optional(v.boolean(), DEFAULT_RULES.insurance),
  surrender: v.optional(v.boolean(), DEFAULT_RULES.surrender),
  penetration: v.exactOptional(penetrationSchema),
  holeCard: v.exactOptional(v.boolean()),
  doubleOn: v.exactOptional(choice(DOUBLES)),
});

export const playerOptions: Options = { chips: { schema: chipsSchema, default: DEFAULT_CHIPS } };

export const options: Options<Omit<Setup, 'players'>> = {
  rules: { schema: rulesSchema, default: v.parse(rulesSchema, {}) },
  cards: { schema: v.array(cardSchema), fixesDeal: true },
  online: { schema: v.boolean() },
};

export function checkSetup({ rules, cards = [] }: Setup): SetupFault | undefined {
  const copies = new Map<Card, number>();
  for (const card of cards) copies.set(card, (copies.get(card) ?? 0) + 1);
  return [...copies.values()].some((times) => times > rules.decks) ? 'cardsInShoe' : undefined;
}

export function rematch({ players, rules }: Setup): Setup {
  return { players, rules };
}
