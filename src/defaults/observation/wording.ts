import { formats } from '../../text/format.ts';
import type { Language } from '../../../machines/core/language.ts';
import { cardWords } from '../../text/messages/cards.ts';
import { defaultWords } from '../messages.ts';
import type { Plain } from './shape.ts';

/** A value as it is read aloud. */
export function sayPlain(value: Plain, names: readonly string[], language: Language): string {
  const words = defaultWords[language];
  switch (value.kind) {
    case 'nothing':
      return words.nothing;
    case 'flag':
      return value.isOn ? words.yes : words.no;
    case 'number':
      return formats[language].number(value.number);
    case 'text':
      return value.text;
    case 'seat':
      return names[value.seat] ?? '';
    case 'card':
      return value.card ? cardWords[language].name(value.card) : '?';
  }
}
