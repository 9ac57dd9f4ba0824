import { FolderOpen } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Link } from 'wouter';
import { Match } from '../../machines/core/match.ts';
import { watched } from '../chart/watched.ts';
import { GAME_IDS } from '../games/list.ts';
import { titleOf } from '../games/titles.ts';
import { useLanguage, useText } from '../ui/settings.ts';
import { Frame } from './Frame.tsx';
import { useGame } from './loading.ts';
import { appWords } from './messages.ts';
import { routes } from './routes.ts';
import { GameLink } from './saved/GameLink.tsx';
import styles from './SetupScreen.module.css';
import { startGame } from './start.ts';
import { useLibrary } from './storage/useLibrary.ts';

const UNFINISHED_SHOWN = 3;

function Unfinished(): ReactNode {
  const words = useText(appWords);
  const games = useLibrary()?.games.filter(({ over }) => !over) ?? [];
  return (
    <section className={styles.unfinished}>
      {games.length > 0 && <h2>{words.unfinished}</h2>}
      {games.slice(0, UNFINISHED_SHOWN).map((summary) => (
        <GameLink key={summary.id} summary={summary} />
      ))}
      <Link href={routes.saved} className={styles.all}>
        <FolderOpen aria-hidden /> {words.saved}
      </Link>
    </section>
  );
}

/** The view of a chart's `setup` state. */
export function SetupScreen({ gameId }: { readonly gameId: string }): ReactNode {
  const words = useText(appWords);
  const language = useLanguage();
  const { name, tagline } = titleOf(gameId)[language];
  const { kit, page } = useGame(gameId) ?? {};

  useEffect(() => {
    const match = kit && new Match(kit.game);
    if (match) watched.set({ match, trail: match.latestSteps });
  }, [kit]);

  return (
    <Frame title={name} gameId={gameId} page={page}>
      <div className={styles.screen} data-scrolls>
        <nav className={styles.games} aria-label={words.games}>
          {GAME_IDS.map((id) => (
            <Link key={id} href={routes.setup(id)} aria-current={id === gameId && 'page'}>
              {titleOf(id)[language].name}
            </Link>
          ))}
        </nav>
        {kit && page && (
          <div className={styles.content}>
            <div className={styles.hero}>
              <div className={styles.emblem} aria-hidden>
                <page.Emblem />
              </div>
              <h2>{name}</h2>
              <p>{tagline}</p>
            </div>
            <div className={styles.panel}>
              <page.SetupForm start={(setup) => startGame(kit.game, setup)} />
            </div>
            <Unfinished />
          </div>
        )}
      </div>
    </Frame>
  );
}
