import type { Piece, Role, Side } from '../pieces.ts';

const ENGLISH_ROLES: Record<Role, string> = {
  king: 'King',
  queen: 'Queen',
  rook: 'Rook',
  bishop: 'Bishop',
  knight: 'Knight',
  pawn: 'Pawn',
};
const GERMAN_ROLES: Record<Role, string> = {
  king: 'König',
  queen: 'Dame',
  rook: 'Turm',
  bishop: 'Läufer',
  knight: 'Springer',
  pawn: 'Bauer',
};

const en = {
  sides: { white: 'White', black: 'Black' } satisfies Record<Side, string>,
  roles: ENGLISH_ROLES,
  piece: ({ side, role }: Piece): string => `${side} ${role}`,
};

const de: typeof en = {
  sides: { white: 'Weiß', black: 'Schwarz' },
  roles: GERMAN_ROLES,
  piece: ({ side, role }) =>
    `${side === 'white' ? 'weiße' : 'schwarze'}${role === 'queen' ? '' : 'r'} ${GERMAN_ROLES[role]}`,
};

export const pieceWords = { en, de };
