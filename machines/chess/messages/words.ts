import { formats, type GameWords, type Translated } from 'spieltisch/core';
import { fieldsOf } from '../fen.ts';
import type { Move } from '../notation.ts';
import { inLetters } from '../san.ts';
import type { Chess } from '../types.ts';
import type { PositionFault } from '../validate.ts';
import { sentences } from './log.ts';

export const moveNames: Translated<Record<Exclude<Move['type'], 'move'>, string>> = {
  en: {
    offer: 'Offer a draw',
    accept: 'Accept',
    decline: 'Decline',
    claim: 'Claim a draw',
    resign: 'Resign',
    takeback: 'Take back',
    flag: 'Out of time',
  },
  de: {
    offer: 'Remis anbieten',
    accept: 'Annehmen',
    decline: 'Ablehnen',
    claim: 'Remis reklamieren',
    resign: 'Aufgeben',
    takeback: 'Zurücknehmen',
    flag: 'Zeit abgelaufen',
  },
};

export const positionFaults: Translated<Record<PositionFault, string>> = {
  en: {
    malformedFen:
      'This is not a FEN: it needs eight rows of eight squares, w or b, castling from KQkq or -, and an en-passant square or -.',
    whiteKingMissing: 'The white king is missing.',
    blackKingMissing: 'The black king is missing.',
    tooManyKings: 'A side may have only one king.',
    pawnOnBackRank: 'A pawn cannot stand on the first or the last rank.',
    tooManyPawns: 'A side has at most eight pawns.',
    tooManyPieces: 'A side has at most sixteen pieces.',
    waitingSideInCheck: 'The side that is not to move is in check.',
  },
  de: {
    malformedFen:
      'Das ist keine FEN: Sie braucht acht Reihen mit je acht Feldern, w oder b, Rochaden aus KQkq oder - und ein En-passant-Feld oder -.',
    whiteKingMissing: 'Der weiße König fehlt.',
    blackKingMissing: 'Der schwarze König fehlt.',
    tooManyKings: 'Pro Seite ist nur ein König erlaubt.',
    pawnOnBackRank: 'Auf der ersten und der letzten Reihe kann kein Bauer stehen.',
    tooManyPawns: 'Eine Seite hat höchstens acht Bauern.',
    tooManyPieces: 'Eine Seite hat höchstens sechzehn Figuren.',
    waitingSideInCheck: 'Die Seite, die nicht am Zug ist, steht im Schach.',
  },
};

const en: GameWords<Chess> = {
  entry: sentences.en,
  refusal(refusal) {
    switch (refusal.type) {
      case 'notAMove':
        return `“${refusal.text}” is not a move. Write one like e4, Nf3, O-O or e2e4.`;
      case 'illegalMove':
        return refusal.inCheck
          ? `${refusal.number} ${refusal.text} is not legal: the king is in check.`
          : `${refusal.number} ${refusal.text} is not a legal move in this position.`;
      case 'ambiguous':
        return `${refusal.text} is ambiguous: ${formats.en.alternatives(refusal.candidates)}?`;
      case 'needsPromotionPiece':
        return `${refusal.text} must name the new piece: add Q, R, B or N.`;
      case 'promotionPending':
        return 'Choose the piece to promote to, or cancel.';
      case 'offerStands':
        return 'A draw offer already stands.';
      case 'noOffer':
        return 'No draw has been offered.';
      case 'ownOffer':
        return 'Your offer is for your opponent to answer.';
      case 'noClaimDue':
        return 'A draw can be claimed at the third occurrence of a position, or after 50 moves with no capture or pawn move.';
      case 'nothingToTakeBack':
        return 'There is no move to take back.';
      case 'takebacksOff':
        return 'Takebacks are off in this game.';
      case 'noClock':
        return 'This game has no clock.';
      case 'notStarted':
        return 'The game has not started.';
    }
  },
  move: (move) => (move.type === 'move' ? move.san : moveNames.en[move.type]),
  when: ({ fen }) => `Move ${fieldsOf(fen).moveNumber}`,
  worth: formats.en.percent,
  worthIs: 'Winning chances',
  setupFaults: positionFaults.en,
  gestures: { beginPromotion: 'Hold the pawn', cancelPromotion: 'Put the pawn back' },
  notation:
    'Moves look like e4, Nf3, O-O, e8=Q or e2e4. Or: offer, accept, decline, claim, takeback, resign.',
};

const de: GameWords<Chess> = {
  levels: {
    casual: 'locker',
    club: 'Verein',
    strong: 'stark',
    expert: 'Experte',
    master: 'Meister',
  },
  entry: sentences.de,
  refusal(refusal) {
    switch (refusal.type) {
      case 'notAMove':
        return `„${refusal.text}“ ist kein Zug. Schreibe etwa e4, Sf3, 0-0 oder e2e4.`;
      case 'illegalMove':
        return refusal.inCheck
          ? `${refusal.number} ${refusal.text} geht nicht: Der König steht im Schach.`
          : `${refusal.number} ${refusal.text} ist in dieser Stellung nicht erlaubt.`;
      case 'ambiguous':
        return `${refusal.text} ist mehrdeutig: ${formats.de.alternatives(refusal.candidates.map((san) => inLetters(san, 'de')))}?`;
      case 'needsPromotionPiece':
        return `Bei ${refusal.text} fehlt die neue Figur: Hänge D, T, L oder S an.`;
      case 'promotionPending':
        return 'Wähle die Figur für die Umwandlung oder brich ab.';
      case 'offerStands':
        return 'Remis wurde schon angeboten.';
      case 'noOffer':
        return 'Niemand hat Remis angeboten.';
      case 'ownOffer':
        return 'Auf dein Angebot antwortet die andere Seite.';
      case 'noClaimDue':
        return 'Remis reklamieren kann man beim dritten Auftreten einer Stellung oder nach 50 Zügen ohne Schlagen und Bauernzug.';
      case 'nothingToTakeBack':
        return 'Es gibt keinen Zug zum Zurücknehmen.';
      case 'takebacksOff':
        return 'In dieser Partie wird nichts zurückgenommen.';
      case 'noClock':
        return 'Diese Partie wird ohne Uhr gespielt.';
      case 'notStarted':
        return 'Die Partie hat noch nicht begonnen.';
    }
  },
  move: (move) => (move.type === 'move' ? inLetters(move.san, 'de') : moveNames.de[move.type]),
  when: ({ fen }) => `Zug ${fieldsOf(fen).moveNumber}`,
  worth: formats.de.percent,
  worthIs: 'Gewinnchance',
  setupFaults: positionFaults.de,
  gestures: { beginPromotion: 'Bauern halten', cancelPromotion: 'Bauern zurückstellen' },
  notation:
    'Züge sehen so aus: e4, Sf3, 0-0, e8D oder e2e4. Oder: offer, accept, decline, claim, takeback, resign.',
};

export const words = { en, de };
