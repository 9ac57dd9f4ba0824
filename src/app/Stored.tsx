import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { Match } from '../../machines/core/match.ts';
import type { Opened } from '../games/open.ts';
import { titleOf } from '../games/titles.ts';
import type { GamePage } from '../table/page.ts';
import { Button } from '../ui/Button.tsx';
import { useLanguage, useText } from '../ui/settings.ts';
import { Frame } from './Frame.tsx';
import { loadGame, useLoaded } from './loading.ts';
import { Message } from './Message.tsx';
import { appWords } from './messages.ts';
import { routes } from './routes.ts';
import { downloadStored } from './saved/download.ts';
import { openText, readEntry } from './storage/library.ts';

export interface Address {
  readonly gameId: string;
  readonly id: string;
}

export interface StoredGame extends Opened {
  readonly id: string;
  readonly text: string;
  readonly page: GamePage;
  readonly title: string;
}

interface StoredProps extends Address {
  /** Sees the match after the deal and after each move. */
  readonly visit?: (match: Match) => void;
  readonly children: (game: StoredGame) => ReactNode;
}

const SLOW_OPENING_MS = 600;

/** Most games open before it shows. */
function Opening(): ReactNode {
  const words = useText(appWords);
  const isSlow = useLoaded(
    () => new Promise((resolve) => setTimeout(resolve, SLOW_OPENING_MS, true)),
  );
  return isSlow ? (
    <Message title={words.opening}>
      <progress aria-label={words.opening} />
    </Message>
  ) : null;
}

/** Opens a stored game for its children, or says why it cannot. */
export function Stored({ gameId, id, visit, children }: StoredProps): ReactNode {
  const words = useText(appWords);
  const language = useLanguage();
  const [, navigate] = useLocation();
  const loaded = useLoaded(async () => {
    const [entry] = await Promise.all([readEntry(id), loadGame(gameId)]);
    const text = entry?.storedText ?? null;
    const opened = entry && (await openText(entry.text, visit));
    // The save says which game it is, whatever the address claims.
    const { kit, page } = await loadGame(opened?.ok ? opened.value.kit.game.id : gameId);
    return { text, opened, kit, page };
  });

  const title = titleOf(loaded?.kit.game.id ?? gameId)[language].name;
  if (!loaded) {
    return (
      <Frame title={title} gameId={gameId}>
        <Opening />
      </Frame>
    );
  }
  const { text, opened, page } = loaded;
  if (opened?.ok && text !== null) return children({ ...opened.value, id, text, page, title });
  return (
    <Frame title={title} gameId={gameId} page={page}>
      <Message
        title={words.cannotOpen}
        text={opened?.ok === false ? opened.problem[language] : words.notFound}
      >
        <Button tone="accent" onClick={() => navigate(routes.setup(gameId))}>
          {words.newGame}
        </Button>
        <Button onClick={() => navigate(routes.saved)}>{words.saved}</Button>
        {text !== null && <Button onClick={() => void downloadStored([id])}>{words.export}</Button>}
      </Message>
    </Frame>
  );
}
