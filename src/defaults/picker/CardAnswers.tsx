import type { ReactNode } from 'react';
import { Hand, HandCard } from '../../kit/Hand.tsx';
import { AnyCard, PILE } from '../observation/Cards.tsx';
import type { HeldCard } from './held.ts';
import styles from './Picker.module.css';
import { includes, withStep } from './steps.ts';
import type { MoveChoice } from './useChoice.ts';

interface CardAnswersProps {
  /** Without one, these are the player's own cards. */
  readonly label?: string;
  readonly cards: readonly HeldCard[];
  readonly choice: MoveChoice;
}

/** Cards to choose from. One that is dropped on the table makes its move without a confirmation. */
export function CardAnswers({ label, cards, choice }: CardAnswersProps): ReactNode {
  const isInPlay = cards.some(({ step }) => step);
  return (
    <Hand label={label} className={styles.hand}>
      {cards.map(({ face, step }, place) => {
        const isChosen = step !== undefined && includes(choice.steps, step);
        const isOpen = step && (isChosen || withStep(choice.routes, choice.steps, step));
        return (
          <HandCard
            key={place}
            isChosen={isChosen}
            isUnavailable={isInPlay && !isOpen}
            isHinted={step && includes(choice.hinted, step)}
            onTap={() => (isOpen ? choice.toggle(step) : choice.refuseCard(face))}
            // Cards that are not in the hand lie in a list that scrolls, and would be cut off.
            {...(isOpen &&
              label === undefined && {
                onLift: () => isChosen || choice.toggle(step),
                onDrop: (target) => target !== undefined && choice.finishWith(step),
              })}
          >
            <AnyCard value={face} from={PILE} />
          </HandCard>
        );
      })}
    </Hand>
  );
}
