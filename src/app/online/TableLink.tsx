import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { titleOf } from '../../catalog/list.ts';
import { useLanguage, useText } from '../../ui/settings.ts';
import { appWords } from '../messages.ts';
import { routes } from '../routes.ts';
import { Lineup } from '../saved/Lineup.tsx';
import styles from '../saved/saved.module.css';
import type { KeptTable } from './keptTables.ts';
import { namesAt } from './props.ts';

export function TableLink({ kept }: { readonly kept: KeptTable }): ReactNode {
  const words = useText(appWords);
  const language = useLanguage();
  const { table, game, phase } = kept;
  const names = namesAt(kept, language);
  return (
    <Link href={routes.invitation(table)} className={styles.game}>
      <b>
        <Lineup names={names} />
      </b>
      {phase === 'ownTurn' && <mark>{words.yourTurn}</mark>}
      <small>
        <span>{game && titleOf(game, language)}</span>
        <span>{phase === 'waiting' ? words.waitingForPlayers : words.acrossDevices}</span>
      </small>
    </Link>
  );
}
