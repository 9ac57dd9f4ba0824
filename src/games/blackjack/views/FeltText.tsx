import { useId, type ReactNode } from 'react';
import { memoByValue, useText } from 'spieltisch/react';
import type { Observation } from '../../../../machines/blackjack/observation.ts';
import { boardWords } from '../messages/board.ts';
import styles from './Board.module.css';

/** The payout and the dealer's rule, printed on the felt. */
export const FeltText = memoByValue(function FeltText({
  rules,
}: Pick<Observation, 'rules'>): ReactNode {
  const words = useText(boardWords);
  const id = useId();
  const small = [
    words.dealerRule(rules.dealerHitsSoft17),
    rules.holeCard ? rules.insurance && words.insurancePays : words.noHoleCard,
  ];
  const lines = [
    { text: words.pays(rules.blackjackPays), path: 'M0 -6Q300 84 600 -6', className: styles.pays },
    {
      text: small.filter(Boolean).join(' · '),
      path: 'M-20 24Q300 120 620 24',
      className: styles.rule,
    },
  ];
  return (
    <svg
      className={styles.feltText}
      viewBox="0 0 600 90"
      role="img"
      aria-label={lines.map(({ text }) => text).join('. ')}
    >
      <path className={styles.band} d="M10 4Q300 94 590 4M0 40Q300 132 600 40" />
      {lines.map(({ text, path, className }, index) => (
        <text key={path} className={className}>
          <textPath href={`#${id}${index}`} startOffset="50%">
            {text}
          </textPath>
        </text>
      ))}
      {lines.map(({ path }, index) => (
        <path key={path} id={`${id}${index}`} d={path} fill="none" />
      ))}
    </svg>
  );
});
