import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import { shortNamesOf } from '../text/names.ts';
import { useLanguage } from '../ui/settings.ts';
import { ClockFace, TableClock } from './ClockFace.tsx';
import styles from './ClockFace.module.css';
import { latestUpdate } from './logic.ts';
import type { TableActor } from './machine.ts';
import { clockOf } from './view.ts';

/** Every seat's time, for where the board is out of sight. */
export function Clocks({ table }: { readonly table: TableActor }): ReactNode {
  const state = useSelector(table, (snapshot) => snapshot);
  const names = shortNamesOf(latestUpdate(state.context).players, useLanguage());
  const clock = clockOf(state);
  if (!clock) return null;
  return (
    <TableClock value={clock}>
      <div className={styles.all}>
        {names.map((name, seat) => (
          <p key={seat}>
            <span className="ellipsis">{name}</span> <ClockFace seat={seat} name={name} />
          </p>
        ))}
      </div>
    </TableClock>
  );
}
