import type { ReactNode } from 'react';
import { memoByValue, useText, type BoardProps } from 'spieltisch/react';
import { cellOf } from '../../../../machines/blackjack/advice/cells.ts';
import { HOLE } from '../../../../machines/blackjack/hand.ts';
import type { Observation } from '../../../../machines/blackjack/observation.ts';
import type { Blackjack } from '../../../../machines/blackjack/types.ts';
import { CoachButton } from '../coach/CoachButton.tsx';
import { boardWords } from '../messages/board.ts';
import styles from './Board.module.css';
import { HandView } from './HandView.tsx';
import { isFreshlyShuffled, Riffle, Shoe } from './Shoe.tsx';

interface DealersHandProps extends Pick<Observation, 'dealer' | 'round'> {
  readonly hasHoleCard: boolean;
}

const DealersHand = memoByValue(function DealersHand(props: DealersHandProps): ReactNode {
  const { dealer, round, hasHoleCard } = props;
  const cards = dealer.cards.map((card, place) => ({
    card,
    name: `dealer ${round} ${place}`,
    turnsUp: hasHoleCard && place === HOLE,
  }));
  return cards.length > 0 && <HandView cards={cards} count={dealer} />;
});

export function Dealer({ seen, legal, allowsHints }: BoardProps<Blackjack>): ReactNode {
  const words = useText(boardWords);
  const { dealer, round, rules, shoe } = seen;
  const maySplit = legal.some(({ type }) => type === 'split');
  return (
    <div className={styles.dealer}>
      <div className={styles.round}>
        {allowsHints && <CoachButton isIcon rules={rules} current={cellOf(seen, maySplit)} />}
        <p>{words.round(round)}</p>
      </div>
      <section aria-label={words.dealer}>
        <DealersHand {...{ dealer, round }} hasHoleCard={rules.holeCard} />
        {isFreshlyShuffled(seen) && <Riffle />}
      </section>
      <Shoe {...{ shoe, rules }} />
    </div>
  );
}
