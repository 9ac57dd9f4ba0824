import { Minus, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { DECK, formats } from 'spieltisch/core';
import { Button, IconButton, useText } from 'spieltisch/react';
import type { Observation } from '../../../../machines/blackjack/observation.ts';
import { coachWords } from '../messages/coach.ts';
import styles from './line.module.css';
import type { COUNTINGS } from './settings.ts';
import type { Correction } from './useCorrection.ts';

type Shoe = NonNullable<Observation['shoe']>;

const ASKED_EVERY = 3;
const TENTHS = 10;

function trueCount({ runningCount, left }: Shoe): number {
  return Math.round((TENTHS * runningCount * DECK.length) / Math.max(1, left)) / TENTHS;
}

function Counts({ shoe }: { readonly shoe: Shoe }): ReactNode {
  const { signed } = useText(formats);
  return useText(coachWords).counts(signed(shoe.runningCount), signed(trueCount(shoe)));
}

/** A true count is right if it is rounded either way. */
function Quiz({
  shoe,
  kind,
}: {
  readonly shoe: Shoe;
  readonly kind: 'running' | 'true';
}): ReactNode {
  const words = useText(coachWords);
  const { signed } = useText(formats);
  const [guess, setGuess] = useState(0);
  const [isChecked, setChecked] = useState(false);
  const isRight = Math.abs(guess - (kind === 'true' ? trueCount(shoe) : shoe.runningCount)) < 1;
  return (
    <div className={styles.quiz}>
      <output data-right={isChecked ? isRight : undefined}>
        {isChecked ? (
          <>
            {isRight ? words.countRight : words.countWrong} <Counts shoe={shoe} />
          </>
        ) : (
          <>
            {words.ask[kind]} <b>{signed(guess)}</b>
          </>
        )}
      </output>
      {!isChecked && (
        <>
          <IconButton icon={Minus} label={words.less} onClick={() => setGuess(guess - 1)} />
          <IconButton icon={Plus} label={words.more} onClick={() => setGuess(guess + 1)} />
          <Button onClick={() => setChecked(true)}>{words.check}</Button>
        </>
      )}
    </div>
  );
}

interface CoachLineProps {
  readonly seen: Observation;
  readonly correction: Correction | null;
  readonly counting: (typeof COUNTINGS)[number];
}

/** What the coach says at the table. */
export function CoachLine({
  seen: { shoe, round, phase },
  correction,
  counting,
}: CoachLineProps): ReactNode {
  const asks = shoe && counting === 'asked' && phase === 'result' && round % ASKED_EVERY === 0;
  return (
    <section className={styles.line} aria-label={useText(coachWords).title}>
      {correction && (!asks || correction.isRight === false) && (
        <output data-right={correction.isRight}>
          {correction.name !== undefined && (
            <>
              <b>{correction.name}</b> ·{' '}
            </>
          )}
          {correction.text}
        </output>
      )}
      {shoe && counting === 'shown' && (
        <p>
          <Counts shoe={shoe} />
        </p>
      )}
      {asks && (
        <Quiz key={round} shoe={shoe} kind={(round / ASKED_EVERY) % 2 === 1 ? 'running' : 'true'} />
      )}
    </section>
  );
}
