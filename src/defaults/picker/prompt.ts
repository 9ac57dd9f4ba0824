import type { Seat } from '../../../machines/core/types.ts';
import { formats } from '../../text/format.ts';
import type { Language } from '../../../machines/core/language.ts';
import { kitWords } from '../../kit/messages.ts';
import { defaultWords } from '../messages.ts';
import type { MoveChoice } from './useChoice.ts';

/** How many values of its present field each move still needs, if they agree. */
function stillNeeded({ ahead }: MoveChoice): number | undefined {
  const [count, ...others] = new Set(ahead.map(({ fields }) => fields[0]?.length));
  return others.length === 0 ? count : undefined;
}

export function ownPrompt(
  choice: MoveChoice,
  { asksForCards, isOnGrid }: { readonly asksForCards: boolean; readonly isOnGrid: boolean },
  language: Language,
): string {
  const words = defaultWords[language];
  const needed = stillNeeded(choice);
  const last = choice.steps.at(-1);
  if (choice.move) return words.confirmOrChange;
  if (!last && isOnGrid) return words.chooseCell;
  if (!last) return asksForCards && needed ? words.chooseCards(needed) : words.chooseMove;
  const isInList = choice.ahead.every(({ fields }) => fields[0]?.[0]?.field === last.field);
  return isInList && needed ? words.chooseMore(needed) : words.chooseRest;
}

export function othersPrompt(
  movers: readonly Seat[],
  names: readonly string[],
  language: Language,
): { readonly name?: string; readonly text: string } {
  const words = defaultWords[language];
  const waitedFor = movers.map((seat) => names[seat] ?? '');
  if (waitedFor.length > 1) return { text: words.waitingFor(formats[language].list(waitedFor)) };
  const [name] = waitedFor;
  return { name, text: name === undefined ? '' : kitWords[language].toMove };
}
