import type { ReactNode } from 'react';
import { formats } from '../../text/format.ts';
import { shortNamesOf } from '../../text/names.ts';
import { People, Person } from '../../ui/Avatar.tsx';
import { useLanguage, useText } from '../../ui/settings.ts';
import { appWords } from '../shell/messages.ts';
import type { Tally } from '../storage/tally.ts';
import styles from './saved.module.css';

export function TallyLine({ tally }: { readonly tally: Tally }): ReactNode {
  const words = useText(appWords);
  const language = useLanguage();
  const names = shortNamesOf(tally.players, language);
  return (
    <p className={styles.tally} data-tally>
      <span>{words.tally}:</span>{' '}
      <People names={names}>
        {names.map((name, place) => (
          <span key={`${place} ${name}`}>
            <Person seat={place} /> <b>{formats[language].rounded(tally.wins[place] ?? 0)}</b>{' '}
          </span>
        ))}
      </People>
      {tally.ties > 0 && <span>({words.ties(tally.ties)})</span>}
    </p>
  );
}
