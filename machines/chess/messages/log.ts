import type { Language, Translated } from 'spieltisch/core';
import { START_FEN, fieldsOf } from '../fen.ts';
import type { Entry, Moved } from '../log.ts';
import type { PlayedMove } from '../movegen.ts';
import { SIDES, type Role, type Side } from '../pieces.ts';
import type { Ending } from '../rules.ts';
import { inLetters } from '../san.ts';
import type { GameResult } from '../setup.ts';
import { pieceWords } from './pieces.ts';

const ENDINGS: Translated<
  Record<Exclude<Ending, 'resignation' | 'timeout'> | 'timeoutDraw' | 'resignationDraw', string>
> = {
  en: {
    checkmate: 'Checkmate.',
    stalemate: 'Stalemate.',
    insufficientMaterial: 'Neither side has the pieces to mate.',
    repetition: 'Draw by repetition.',
    fiftyMoves: 'Fifty moves passed with no capture or pawn move.',
    agreement: 'A draw was agreed.',
    timeoutDraw: 'Time ran out, but the opponent could never mate.',
    resignationDraw: 'One side resigned, but the other could never mate.',
    recorded: 'The result is the one in the imported file.',
  },
  de: {
    checkmate: 'Schachmatt.',
    stalemate: 'Patt.',
    insufficientMaterial: 'Keine Seite kann mehr mattsetzen.',
    repetition: 'Remis durch Stellungswiederholung.',
    fiftyMoves: 'Fünfzig Züge ohne Schlagen und ohne Bauernzug.',
    agreement: 'Remis durch Einigung.',
    timeoutDraw: 'Die Zeit ist abgelaufen, aber die Gegenseite kann nicht mattsetzen.',
    resignationDraw: 'Eine Seite gab auf, aber die andere kann nicht mattsetzen.',
    recorded: 'Das Ergebnis stammt aus der importierten Datei.',
  },
};

const LOSSES: Translated<Record<'resignation' | 'timeout', string>> = {
  en: { resignation: 'resigns', timeout: 'is out of time' },
  de: { resignation: 'gibt auf', timeout: 'hat die Zeit überschritten' },
};

function causeOf(ending: Ending, result: GameResult, language: Language): string {
  if (ending !== 'resignation' && ending !== 'timeout') return ENDINGS[language][ending];
  if (result === '1/2-1/2') return ENDINGS[language][`${ending}Draw`];
  return `${pieceWords[language].sides[result === '0-1' ? 'white' : 'black']} ${LOSSES[language][ending]}.`;
}

/** Such as `Stalemate. ½–½`. */
export function reasonOf(ending: Ending, result: GameResult, language: Language): string {
  return `${causeOf(ending, result, language)} ${result.replaceAll('1/2', '½').replace('-', '–')}`;
}

function numbered({ number, move }: Moved, language: Language): string {
  return `${number}${move.side === 'white' ? '.' : '…'} ${inLetters(move.san, language)}`;
}

function playersIn(language: Language, names: readonly string[]): (side: Side) => string {
  return (side) => `${pieceWords[language].sides[side]} (${names[SIDES.indexOf(side)]})`;
}

function englishAction({ san, role, from, to, captured, promotion }: PlayedMove): string {
  if (san.startsWith('O-O')) return `castles ${san.startsWith('O-O-O') ? 'long' : 'short'}`;
  const action = `moves the ${role} from ${from} to ${to}${captured ? `, taking a ${captured}` : ''}`;
  return promotion ? `${action}, and promotes to a ${promotion}` : action;
}

function english(entry: Entry, names: readonly string[]): string {
  const player = playersIn('en', names);
  switch (entry.type) {
    case 'started': {
      const start =
        entry.fen === START_FEN ? 'The board is set up' : 'The game starts from a custom position';
      return `${start}. ${player(fieldsOf(entry.fen).turn)} is to move.`;
    }
    case 'moved': {
      const check = entry.move.san.endsWith('+') ? ' Check.' : '';
      return `${numbered(entry, 'en')}: ${player(entry.move.side)} ${englishAction(entry.move)}.${check}`;
    }
    case 'tookBack':
      return `The move ${entry.move.san} by ${player(entry.move.side)} was taken back.`;
    case 'offered':
      return `${player(entry.side)} offers a draw.`;
    case 'declined':
      return `${player(entry.side)} declines the draw.`;
    case 'ended':
      return `The game is over. ${reasonOf(entry.ending, entry.result, 'en')}`;
  }
}

const ACCUSATIVE: Record<Role, string> = {
  king: 'den König',
  queen: 'die Dame',
  rook: 'den Turm',
  bishop: 'den Läufer',
  knight: 'den Springer',
  pawn: 'den Bauern',
};

function germanAction({ san, role, from, to, captured, promotion }: PlayedMove): string {
  if (san.startsWith('O-O')) return `rochiert ${san.startsWith('O-O-O') ? 'lang' : 'kurz'}`;
  const action = `zieht ${ACCUSATIVE[role]} von ${from} nach ${to}${captured ? ` und schlägt ${ACCUSATIVE[captured]}` : ''}`;
  if (!promotion) return action;
  return `${action}, mit Umwandlung in ${promotion === 'queen' ? 'eine' : 'einen'} ${pieceWords.de.roles[promotion]}`;
}

function german(entry: Entry, names: readonly string[]): string {
  const player = playersIn('de', names);
  switch (entry.type) {
    case 'started': {
      const start =
        entry.fen === START_FEN
          ? 'Das Brett ist aufgebaut'
          : 'Die Partie beginnt aus einer vorgegebenen Stellung';
      return `${start}. ${player(fieldsOf(entry.fen).turn)} ist am Zug.`;
    }
    case 'moved': {
      const check = entry.move.san.endsWith('+') ? ' Schach.' : '';
      return `${numbered(entry, 'de')}: ${player(entry.move.side)} ${germanAction(entry.move)}.${check}`;
    }
    case 'tookBack':
      return `Der Zug ${inLetters(entry.move.san, 'de')} von ${player(entry.move.side)} wurde zurückgenommen.`;
    case 'offered':
      return `${player(entry.side)} bietet Remis an.`;
    case 'declined':
      return `${player(entry.side)} lehnt das Remis ab.`;
    case 'ended':
      return `Die Partie ist zu Ende. ${reasonOf(entry.ending, entry.result, 'de')}`;
  }
}

export const sentences = { en: english, de: german };
