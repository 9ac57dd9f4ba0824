import type { ReactNode } from 'react';
import { Log } from '../../table/Log.tsx';
import type { BoardProps, GamePage } from '../../table/page.ts';
import { wordsOf } from '../../text/game-words.ts';
import { namesOf, shortNamesOf } from '../../text/names.ts';
import { People } from '../../ui/Avatar.tsx';
import { useLanguage } from '../../ui/settings.ts';

type PastLogProps = Pick<BoardProps, 'game' | 'players' | 'log'> & Pick<GamePage, 'story'>;

/** The log beside a board that has no live table. */
export function PastLog({ game, players, log, story }: PastLogProps): ReactNode {
  const language = useLanguage();
  return (
    <People names={shortNamesOf(players, language)}>
      <Log
        entries={log}
        names={namesOf(players, language)}
        gameWords={wordsOf(game, language)}
        story={story}
      />
    </People>
  );
}
