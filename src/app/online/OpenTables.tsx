import { useEffect, type ReactNode } from 'react';
import { Link } from 'wouter';
import { titleOf } from '../../catalog/list.ts';
import { shorten } from '../../text/names.ts';
import { printable } from '../../text/printable.ts';
import { useLanguage, useText } from '../../ui/settings.ts';
import { useStore } from '../../ui/store.ts';
import { appWords } from '../messages.ts';
import { routes } from '../routes.ts';
import styles from '../saved/saved.module.css';
import { keptTables, type KeptTable } from './keptTables.ts';

const REFRESH_MS = 20_000;

function refresh(): void {
  if (document.hidden || keptTables.get().size === 0) return;
  // Without the server, the list shows what it knew last.
  import('./refresh.ts').then(({ refreshTables }) => refreshTables()).catch(() => undefined);
}

/** This device's unfinished games on the server, those that wait for it first. */
export function useOpenTables(): KeptTable[] {
  useEffect(() => {
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener('visibilitychange', refresh);
    refresh();
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', refresh);
    };
  }, []);
  const isDue = ({ phase }: KeptTable): number => Number(phase === 'ownTurn');
  return [...useStore(keptTables).values()]
    .filter(
      ({ game, phase, missing }) =>
        game !== undefined && !missing && phase !== 'left' && phase !== 'saved',
    )
    .toSorted((a, b) => isDue(b) - isDue(a) || b.seenAt - a.seenAt);
}

export function TableLink({ kept }: { readonly kept: KeptTable }): ReactNode {
  const words = useText(appWords);
  const language = useLanguage();
  const { table, game, players, phase } = kept;
  const names = players.map((name) => (name === null ? '…' : shorten(printable(name))));
  return (
    <Link href={routes.invitation(table)} className={styles.game}>
      <b>{names.join(names.length === 2 ? ' – ' : ', ')}</b>
      {phase === 'ownTurn' && <mark>{words.yourTurn}</mark>}
      <small>
        <span>{game && titleOf(game, language)}</span>
        <span>{phase === 'waiting' ? words.waitingForPlayers : words.acrossDevices}</span>
      </small>
    </Link>
  );
}
