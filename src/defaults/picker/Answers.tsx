import { Minus, Plus } from 'lucide-react';
import { use, type ReactNode } from 'react';
import { kitWords } from '../../kit/messages.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { pressProps } from '../../ui/press.ts';
import { useText } from '../../ui/settings.ts';
import { Names } from '../../ui/Avatar.tsx';
import { defaultWords } from '../messages.ts';
import { labelOf } from '../observation/keys.ts';
import { readPlain } from '../observation/shape.ts';
import { Word } from '../observation/Word.tsx';
import { CardAnswers } from './CardAnswers.tsx';
import type { Question } from './offer.ts';
import styles from './Picker.module.css';
import { includes, type Step } from './steps.ts';
import type { MoveChoice } from './useChoice.ts';

/** More numbers than these are chosen on a slider. */
const MOST_NUMBER_BUTTONS = 14;

interface StepButtonProps {
  readonly step: Step;
  readonly choice: MoveChoice;
  /** Whether the focus goes here, which it does anyway for the field that is asked next. */
  readonly isLit?: boolean;
  readonly children: ReactNode;
}

export function StepButton({ step, choice, isLit, children }: StepButtonProps): ReactNode {
  const words = useText(kitWords);
  const isHinted = includes(choice.hinted, step);
  return (
    <Button
      className={styles.step}
      aria-pressed={includes(choice.steps, step)}
      data-step={step.field}
      data-hinted={isHinted || undefined}
      data-lit={isLit || step.field === choice.next || undefined}
      {...pressProps({ onTap: () => choice.toggle(step) })}
    >
      {children}
      {isHinted && <span className="sr-only">{words.hinted}</span>}
    </Button>
  );
}

interface AnswersProps {
  readonly question: Question;
  readonly choice: MoveChoice;
}

function Slider({ question: { field, steps }, choice }: AnswersProps): ReactNode {
  const words = useText(defaultWords);
  const chosen = steps.findIndex((step) => includes(choice.steps, step));
  const hinted = steps.findIndex((step) => includes(choice.hinted, step));
  const place = chosen < 0 ? Math.max(0, hinted) : chosen;
  const shown = steps[place];
  const slideTo = (next: number): void => {
    const step = steps[next];
    if (step && next !== chosen) choice.toggle(step);
  };
  return (
    <div className={styles.slider}>
      {shown && (
        <StepButton step={shown} choice={choice}>
          <Word value={{ kind: 'number', number: Number(shown.value) }} />
        </StepButton>
      )}
      <IconButton
        icon={Minus}
        tone="plain"
        label={words.less}
        data-keeps-focus
        onClick={() => slideTo(place - 1)}
      />
      <input
        type="range"
        aria-label={labelOf(field)}
        aria-valuetext={String(shown?.value)}
        max={steps.length - 1}
        value={place}
        onChange={({ target }) => slideTo(target.valueAsNumber)}
      />
      <IconButton
        icon={Plus}
        tone="plain"
        label={words.more}
        data-keeps-focus
        onClick={() => slideTo(place + 1)}
      />
    </div>
  );
}

/** A slider holds one value, and stays in place only for a move's last field. */
function suitsSlider({ field, steps }: Question, { routes }: MoveChoice): boolean {
  const isLastAndSingle = routes.every(({ fields }) => {
    const place = fields.flat().findIndex((step) => step.field === field);
    return place < 0 || place === fields.flat().length - 1;
  });
  const areNumbers = steps.every(({ value }) => typeof value === 'number');
  return steps.length > MOST_NUMBER_BUTTONS && areNumbers && isLastAndSingle;
}

/** The values of one field: as cards, on a slider or on buttons. */
export function Answers({ question, choice }: AnswersProps): ReactNode {
  const seats = use(Names).length;
  const { field, steps } = question;
  const label = labelOf(field);
  const answers = steps.map((step) => ({ step, face: readPlain(step.value, field, seats) }));
  if (answers.every(({ face }) => face.kind === 'card')) {
    return <CardAnswers label={label} cards={answers} choice={choice} />;
  }
  return (
    <fieldset className={styles.answers}>
      <legend>{choice.asking ? `${labelOf(choice.asking)} · ${label}` : label}</legend>
      {suitsSlider(question, choice) ? (
        <Slider question={question} choice={choice} />
      ) : (
        <div className={styles.buttons}>
          {answers.map(({ step, face }) => (
            <StepButton key={step.id} step={step} choice={choice}>
              <Word value={face} />
            </StepButton>
          ))}
        </div>
      )}
    </fieldset>
  );
}
