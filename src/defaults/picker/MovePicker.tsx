import { Check, Delete } from 'lucide-react';
import { use, type ReactNode } from 'react';
import type { BoardProps } from '../../table/page.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Segments } from '../../ui/Fields.tsx';
import { useKeys } from '../../ui/keys.ts';
import { pressProps } from '../../ui/press.ts';
import { Prompt } from '../../ui/Prompt.tsx';
import { useLanguage, useText } from '../../ui/settings.ts';
import { Names } from '../../ui/Avatar.tsx';
import { GiveUp } from '../GiveUp.tsx';
import { defaultWords } from '../messages.ts';
import type { Plain } from '../observation/shape.ts';
import { moversOf, useArrangement } from '../props.ts';
import { Takeback } from '../Takeback.tsx';
import { Answers } from './Answers.tsx';
import { CardAnswers } from './CardAnswers.tsx';
import { heldCards, isInHand } from './held.ts';
import { MoveSoFar, Types } from './MoveNames.tsx';
import styles from './Picker.module.css';
import { othersPrompt, ownPrompt } from './prompt.ts';
import { useChoice, type MoveChoice } from './useChoice.ts';

interface PickerProps extends BoardProps {
  readonly choice: MoveChoice;
  readonly hand: readonly Plain[] | undefined;
  /** Whether the moves' fields are chosen on a grid beside it. */
  readonly isOnGrid?: boolean;
  readonly hasGrid?: boolean;
}

export function Picker({
  choice,
  hand,
  isOnGrid = false,
  hasGrid,
  ...props
}: PickerProps): ReactNode {
  const { game, seats, viewer, notice } = props;
  const language = useLanguage();
  const words = useText(defaultWords);
  const names = use(Names);
  const { seat, steps, questions } = choice;

  const back = (): void => choice.set(steps.slice(0, -1));
  useKeys(steps.length > 0 ? { backspace: back, escape: () => choice.set([]) } : {});

  const onButtons = questions.filter((each) => !isOnGrid && !(hand && isInHand(each, hand)));
  const asksForCards = !isOnGrid && questions.length > 0 && onButtons.length === 0;
  const needsTypeFirst =
    choice.asking === undefined && onButtons.some(({ field }) => field === choice.next);
  const prompt =
    seat === undefined
      ? othersPrompt(moversOf(props), names, language)
      : { name: names[seat], text: ownPrompt(choice, { asksForCards, isOnGrid }, language) };
  const nudge = choice.nudge ? { text: words[choice.nudge], isRefusal: true } : null;
  // Across devices the table says that the mover is thinking while this seat decides too.
  const isAboutAnother = seat !== undefined && seat !== props.mover && !notice?.isRefusal;

  return (
    <div className={styles.picker}>
      <Prompt
        className={styles.prompt}
        notice={(isAboutAnother ? null : notice) ?? nudge}
        name={prompt.name}
        isUrgent={viewer === 'nobody'}
      >
        {prompt.text}
      </Prompt>
      {hand && <CardAnswers cards={heldCards(hand, choice)} choice={choice} />}
      <div
        className={styles.choices}
        data-keeps-room={!hand && !hasGrid && seats.length > 0}
        data-scrolls
      >
        {choice.seats.length > 1 && (
          <Segments
            isLabelHidden
            label={words.whoMoves}
            options={choice.seats.map((each) => [each, names[each] ?? ''])}
            value={seat}
            onChange={(each) => each !== undefined && choice.switchSeat(each)}
          />
        )}
        {choice.asking !== undefined &&
          onButtons.map((question) => <Answers key={question.field} {...{ question, choice }} />)}
        <Types game={game} choice={choice} isLit={needsTypeFirst} />
      </div>
      {(seats.length > 0 || seat !== undefined) && (
        <div className={styles.actions}>
          <IconButton
            icon={Delete}
            label={words.back}
            disabled={steps.length === 0}
            onClick={back}
          />
          <Button
            tone={choice.move ? 'accent' : 'plain'}
            icon={choice.move && Check}
            className={styles.confirm}
            unavailable={!choice.move}
            disabled={seat === undefined}
            data-confirm
            data-drop="confirm"
            data-lit={choice.next === null || undefined}
            {...pressProps({ onTap: choice.confirm })}
          >
            <MoveSoFar {...{ game, choice }} />
          </Button>
          <Takeback {...props} />
          <GiveUp {...props} />
        </div>
      )}
    </div>
  );
}

/** The prompt, the viewer's hand if the observation has one, and the buttons that make a move. */
export function MovePicker(props: BoardProps): ReactNode {
  const { hand } = useArrangement(props);
  const choice = useChoice(props, hand !== undefined);
  return <Picker {...props} hand={hand} choice={choice} />;
}
