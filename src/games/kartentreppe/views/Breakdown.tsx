import type { ReactNode } from 'react';
import { formats } from 'spieltisch/core';
import { useText } from 'spieltisch/react';
import type { Observation } from '../../../../machines/kartentreppe/observation.ts';
import { DESTROY_COST, pointsOf, type Side } from '../../../../machines/kartentreppe/rules.ts';
import { boardWords } from '../messages/board.ts';
import styles from './End.module.css';

/** How a score comes about. */
export function Breakdown({
  seen,
  side,
}: {
  readonly seen: Observation;
  readonly side: Side;
}): ReactNode {
  const words = useText(boardWords);
  const { signed } = useText(formats);
  return (
    <dl className={styles.breakdown}>
      <div>
        <dt>{words.cards(seen.collected[side].length)}</dt>
        <dd>{pointsOf(seen.collected[side])}</dd>
      </div>
      <div>
        <dt>{words.destroys(seen.destroys[side])}</dt>
        <dd>{signed(-DESTROY_COST * seen.destroys[side])}</dd>
      </div>
      <div>
        <dt>{words.total}</dt>
        <dd>{seen.scores[side]}</dd>
      </div>
    </dl>
  );
}
