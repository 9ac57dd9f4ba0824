import { DEFAULT_RULES, inForce, type TableRules } from '../../../machines/blackjack/setup.ts';

const SHOE = { decks: 6, penetration: 0.75, insurance: true };

/** The tables that setup offers by name. */
export const TABLES = {
  classic: DEFAULT_RULES,
  vegas: inForce({ ...SHOE, dealerHitsSoft17: true, surrender: true }),
  european: inForce({ ...SHOE, holeCard: false, doubleOn: '9-11' }),
} satisfies Record<string, TableRules>;
