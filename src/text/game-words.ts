import type { EventObject } from 'xstate';
import { AT_RANDOM } from '../../machines/core/advisor.ts';
import type { Game } from '../../machines/core/game.ts';
import type { Language, Translated } from '../../machines/core/language.ts';
import { MAX_MOVES, MOVE_LIMIT } from '../../machines/core/limits.ts';
import { fieldsOf, plainText, wordsIn } from '../../machines/core/notation.ts';
import { FORFEITED, isHostsForfeit, moveFor } from '../../machines/core/policy.ts';
import type { Advice, LegalMove } from '../../machines/core/question.ts';
import type { GameWords } from '../../machines/core/words.ts';
import { formats } from './format.ts';
import { plainWords } from './messages/plain.ts';
import { playerWords } from './messages/players.ts';
import { printable } from './printable.ts';

/** `cardsLeft` and `cards_left` as `cards left`. */
export function spaced(name: string): string {
  return name
    .replaceAll(/(?<=\p{Ll})\p{Lu}/gu, (letter) => ` ${letter.toLowerCase()}`)
    .replaceAll('_', ' ');
}

/** Such as `take 2`, or `won trick: points 3, suit H`. */
function plainForm(event: Partial<EventObject>): string {
  const fields = fieldsOf(event).map(([name, value]) => [spaced(name), wordsIn(value).join(' ')]);
  const verb = spaced(event.type ?? '');
  if (fields.length <= 1) return `${verb} ${fields[0]?.[1] ?? ''}`.trim();
  return `${verb} (${fields.map((field) => field.join(' ')).join(', ')})`.trim();
}

function plainEntry(entry: EventObject, names: readonly string[]): string {
  if (typeof entry !== 'object') return String(entry);
  const name = 'seat' in entry ? names[Number(entry.seat ?? -1)] : undefined;
  return name === undefined ? plainForm(entry) : `${name}: ${plainForm(entry)}`;
}

function completeWords(game: Game, language: Language): GameWords {
  const { en, de, ...forAll } = game.words ?? {};
  const own = { ...forAll, ...({ en, de }[language] ?? en ?? de) };
  const plain = plainWords[language];
  const areChances = game.players.min > 1 && !game.measure;
  const { forfeits, forfeit, moveLimit } = playerWords[language];
  return {
    ...plain,
    notation: `${plain.notation} ${plain.givesUp(moveFor(game, 'givingUp').type)}`,
    refusal: plainForm,
    worth: formats[language][areChances ? 'percent' : 'rounded'],
    worthIs: areChances ? plain.chances : plain.value,
    ...own,
    // A game's own words know nothing of the host's moves.
    move(move) {
      if (isHostsForfeit(game, move.type)) return forfeit;
      return own.move?.(move) ?? plainText(move);
    },
    reason: (reason) => (reason.type === AT_RANDOM ? plain.atRandom : own.reason?.(reason)),
    entry(entry, names) {
      if (entry.type === MOVE_LIMIT) return moveLimit(formats[language].number(MAX_MOVES));
      if (entry.type !== FORFEITED)
        return own.entry?.(entry, names) ?? printable(plainEntry(entry, names));
      return forfeits(names[Number(Object(entry).seat)] ?? '');
    },
  };
}

const completed = new WeakMap<Game, Translated<GameWords>>();

/** A game's words, with plain ones for all that it leaves out. */
export function wordsOf(game: Game, language: Language): GameWords {
  const words = completed.get(game) ?? {
    en: completeWords(game, 'en'),
    de: completeWords(game, 'de'),
  };
  completed.set(game, words);
  return words[language];
}

export function nameLevel(game: Game, level: string, language: Language): string {
  return wordsOf(game, language).levels?.[level] ?? playerWords[language].level(level);
}

export function reasonsOf(words: GameWords, { reasons = [] }: Advice): string[] {
  return reasons.flatMap((reason) => words.reason?.(reason) ?? []);
}

/** Names one of the legal moves, given in notation. */
export function nameMove(words: GameWords, legal: readonly LegalMove[], text: string): string {
  const listed = legal.find((each) => each.text === text);
  if (!listed) return text;
  // Plain words would take its text for one of its fields.
  const { text: _, ...move } = listed;
  return words.move(move);
}
