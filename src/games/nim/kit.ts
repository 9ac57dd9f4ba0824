import { game, type Nim } from '../../../machines/nim/game.ts';
import { formats } from '../../text/format.ts';
import type { GameWords } from '../../text/game-words.ts';
import { duelResults, type Kit } from '../kit.ts';

const en: GameWords<Nim> = {
  entry: (entry, names) =>
    `${names[entry.seat]}: ${entry.type === 'ended' ? 'Won' : en.move(entry)}.`,
  move: (move) => (move.type === 'take' ? `Take ${move.count}` : 'Resign'),
  refusal: () => en.notation,
  notation: 'Type “take 1”, “take 2” or “take 3”, up to what is left.',
  when: (_, decisions) => `Move ${decisions + 1}`,
  worth: formats.en.percent,
  worthIs: 'Winning chances',
};

const de: GameWords<Nim> = {
  entry: (entry, names) =>
    `${names[entry.seat]}: ${entry.type === 'ended' ? 'Gewonnen' : de.move(entry)}.`,
  move: (move) => (move.type === 'take' ? `${move.count} nehmen` : 'Aufgeben'),
  refusal: () => de.notation,
  notation: 'Schreibe „take 1“, „take 2“ oder „take 3“, soweit noch Hölzer da sind.',
  when: (_, decisions) => `Zug ${decisions + 1}`,
  worth: formats.de.percent,
  worthIs: 'Gewinnchance',
};

export const kit: Kit<Nim> = { game, words: { en, de }, contest: 'duel', results: duelResults };
