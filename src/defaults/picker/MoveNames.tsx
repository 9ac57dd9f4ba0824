import { use, type ReactNode } from 'react';
import type { Game } from '../../../machines/core/game.ts';
import type { Language } from '../../../machines/core/language.ts';
import type { LegalMove } from '../../../machines/core/question.ts';
import { wordsOf } from '../../text/game-words.ts';
import { useLanguage, useText } from '../../ui/settings.ts';
import { Names } from '../../ui/Avatar.tsx';
import { defaultWords } from '../messages.ts';
import { labelOf } from '../observation/keys.ts';
import { readPlain } from '../observation/shape.ts';
import { Word } from '../observation/Word.tsx';
import { StepButton } from './Answers.tsx';
import styles from './Picker.module.css';
import { TYPE } from './steps.ts';
import type { MoveChoice } from './useChoice.ts';

interface NameProps {
  readonly game: Game;
  readonly choice: MoveChoice;
}

/** What the game itself calls a move, if it has words for its moves. */
function ownName(game: Game, move: LegalMove | undefined, language: Language): string | undefined {
  const { words } = game;
  const hasWords = [words, words?.en, words?.de].some((each) => each && 'move' in each);
  if (!hasWords || !move) return undefined;
  const { text: _text, ...event } = move;
  return wordsOf(game, language).move(event);
}

/** The move in words, or as much of it as has been chosen. */
export function MoveSoFar({ game, choice }: NameProps): ReactNode {
  const seats = use(Names).length;
  const words = useText(defaultWords);
  const { move, routes, steps, asking, types } = choice;
  const name = ownName(game, move, useLanguage());
  const whole = routes.find((route) => route.move === move)?.fields.flat();
  const values = whole ?? steps.filter(({ field }) => field !== TYPE);
  const type = move?.type ?? (values.length > 0 || types.length === 0 ? asking : undefined);
  if (type === undefined) return words.confirm;

  const hasSeveralFields = routes.some((each) => each.move.type === type && each.fields.length > 1);
  const details = values.map(({ id, field, value }) => {
    const face = readPlain(value, field, seats);
    const needsName = face.kind === 'flag' || (face.kind === 'number' && hasSeveralFields);
    return (
      <span key={id}>
        {needsName && <small> {labelOf(field).toLowerCase()}</small>} <Word value={face} />
      </span>
    );
  });
  return (
    <span className={styles.move}>
      <span className="sr-only">{words.confirm}: </span>
      {name ?? labelOf(type)}
      {name === undefined && details}
      {!move && ' …'}
    </span>
  );
}

/** A button for each type of move. If only one type has fields, choosing a value chooses it. */
export function Types({ game, choice, isLit }: NameProps & { readonly isLit: boolean }): ReactNode {
  const words = useText(defaultWords);
  const language = useLanguage();
  const { types, routes } = choice;
  const withFields = new Set(
    routes.filter(({ fields }) => fields.length > 0).map(({ move }) => move.type),
  );
  const buttons = types.flatMap((step) => {
    const type = String(step.value);
    const bare = routes.find(({ move, fields }) => move.type === type && fields.length === 0);
    if (!bare && withFields.size === 1) return [];
    const name = withFields.has(type) ? undefined : ownName(game, bare?.move, language);
    return (
      <StepButton key={type} step={step} choice={choice} isLit={isLit}>
        {name ?? labelOf(type)}
      </StepButton>
    );
  });
  if (buttons.length === 0) return null;
  return (
    <div role="group" aria-label={words.moves} className={styles.buttons}>
      {buttons}
    </div>
  );
}
