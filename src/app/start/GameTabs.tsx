import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { gameIds, titleOf } from '../../catalog/list.ts';
import { classes } from '../../ui/classes.ts';
import { useLanguage, useText } from '../../ui/settings.ts';
import { appWords } from '../shell/messages.ts';
import { routes } from '../shell/routes.ts';
import links from '../shell/tabs.module.css';
import styles from './StartScreen.module.css';

export function GameTabs({ current }: { readonly current: string }): ReactNode {
  const words = useText(appWords);
  const language = useLanguage();
  if (gameIds().length === 1) return null;
  return (
    <nav className={classes(links.tabs, styles.games)} aria-label={words.games}>
      {gameIds().map((id) => (
        <Link key={id} href={routes.setup(id)} aria-current={id === current && 'page'}>
          {titleOf(id, language)}
        </Link>
      ))}
    </nav>
  );
}
