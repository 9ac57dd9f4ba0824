import { Fragment, type ReactNode } from 'react';
import type { Seat } from '../../../machines/core/types.ts';
import { People, Person } from '../../ui/Avatar.tsx';
import styles from './saved.module.css';

interface LineupProps {
  /** By seat. An open one has none. */
  readonly names: readonly string[];
  readonly order?: readonly Seat[];
  readonly ranks?: readonly number[];
}

/** The players of a game in a list. */
export function Lineup({ names, order = [...names.keys()], ranks }: LineupProps): ReactNode {
  return (
    <People names={names}>
      {order.map((seat, place) => (
        <Fragment key={seat}>
          <span className={styles.player}>
            {ranks && `${ranks[seat]}.\u00A0`}
            {names[seat] ? <Person seat={seat} /> : '…'}
            {place < order.length - 1 && (names.length > 2 ? ',' : '\u00A0–')}
          </span>
          {place < order.length - 1 && ' '}
        </Fragment>
      ))}
    </People>
  );
}
