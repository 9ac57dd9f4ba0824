import { useEffect, useMemo, useState, type PropsWithChildren, type ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import type { Match } from '../../../machines/core/match.ts';
import { fail, ok, type Result } from '../../../machines/core/result.ts';
import { openText, wholeReplay, type Complaint } from '../../catalog/open.ts';
import type { Opened } from '../../catalog/opened.ts';
import { AnalysisContext } from '../../table/analysis.ts';
import type { GamePage } from '../../table/page.ts';
import { Button } from '../../ui/Button.tsx';
import { uiWords } from '../../ui/messages.ts';
import { useLanguage, useText } from '../../ui/settings.ts';
import { useStore } from '../../ui/store.ts';
import { analysisIn } from './openAnalysis.ts';
import { ScreenLayout } from '../shell/ScreenLayout.tsx';
import { loadPage, useLoaded } from '../shell/loading.ts';
import { Message } from '../shell/Message.tsx';
import { appWords } from '../shell/messages.ts';
import { routes } from '../shell/routes.ts';
import { downloadStored } from '../saved/download.ts';
import { onWrittenElsewhere, reopenScreen } from '../storage/changes.ts';
import { readEntry } from '../storage/storedEntries.ts';
import { Slot } from '../storage/slot.ts';
import { shortReplay } from '../storage/snapshots.ts';
import { isAnalysis } from '../storage/summarize.ts';

export interface GameAddress {
  readonly gameId: string;
  readonly id: string;
}

/** The game as it was when opened. `slot` has its current state. */
export interface StoredGame extends Opened {
  readonly id: string;
  readonly slot: Slot;
  readonly page: GamePage;
  /** Only for a fault's save: the match after the deal and after each move. */
  readonly line: readonly Match[];
}

interface WithStoredGameProps extends GameAddress {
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

/** When a conflict makes the game continue as a copy, the address changes to the copy's id. */
function followCopy(gameId: string, id: string, copy: string): void {
  const [path, route] = [location.hash.slice(1), routes.table(gameId, id)];
  if (path.startsWith(route))
    navigate(path.replace(route, routes.table(gameId, copy)), { replace: true });
}

function showSaved(): void {
  navigate(routes.saved, { replace: true });
}

function WithAnalysis({ slot, children }: PropsWithChildren<{ readonly slot: Slot }>): ReactNode {
  const text = useStore(slot.analysis);
  const leave = isAnalysis(slot.game) ? showSaved : undefined;
  const source = useMemo(
    () => ({ text, leave, open: async () => analysisIn(slot) }),
    [text, leave, slot],
  );
  return <AnalysisContext value={source}>{children}</AnalysisContext>;
}

type Obstacle = Complaint | 'notFound' | 'notRead';

async function open(
  id: string,
  visit: WithStoredGameProps['visit'],
): Promise<Result<StoredGame, Obstacle>> {
  const entry = await readEntry(id).catch(() => null);
  if (!entry) return fail(entry === null ? 'notRead' : 'notFound');
  const line: Match[] = [];
  const usual = visit ? wholeReplay(visit) : shortReplay(id);
  const ofFault = wholeReplay((match) => line.push(match));
  const opened = await openText(entry.text, (game, save) =>
    (save.fault ? ofFault : usual)(game, save),
  );
  if (!opened.ok) return opened;
  const { match } = opened.value;
  // The save says which game it is, whatever the address claims.
  const gameId = match.game.id;
  const page = await loadPage(gameId);
  const whole = page.takesCutLog ? undefined : await match.past?.complete(match);
  const game = { ...opened.value, match: whole ?? match };
  const slot = new Slot(id, entry, game, (copy) => followCopy(gameId, id, copy));
  return ok({ ...game, id, slot, page, line });
}

function NotOpened({
  gameId,
  id,
  obstacle,
}: GameAddress & { readonly obstacle: Obstacle }): ReactNode {
  const words = useText(appWords);
  const { tryAgain } = useText(uiWords);
  const chosen = useLanguage();
  const isDamaged = typeof obstacle === 'object';
  return (
    <Message title={words.cannotOpen} text={isDamaged ? obstacle[chosen] : words[obstacle]}>
      {obstacle === 'notRead' ? (
        <Button tone="accent" onClick={reopenScreen}>
          {tryAgain}
        </Button>
      ) : (
        <Button tone="accent" onClick={() => navigate(routes.setup(gameId))}>
          {words.newGame}
        </Button>
      )}
      <Button onClick={() => navigate(routes.saved)}>{words.saved}</Button>
      {isDamaged && <Button onClick={() => void downloadStored([id])}>{words.export}</Button>}
    </Message>
  );
}

/** Opens a stored game for its children, or says why it cannot. */
export function WithStoredGame({ gameId, id, visit, children }: WithStoredGameProps): ReactNode {
  const words = useText(appWords);
  const [hasChanged, setChanged] = useState(false);
  useEffect(() => onWrittenElsewhere(id, () => setChanged(true)), [id]);
  const [stored, page] = useLoaded(() => Promise.all([open(id, visit), loadPage(gameId)])) ?? [];

  if (stored?.ok && !hasChanged)
    return <WithAnalysis slot={stored.value.slot}>{children(stored.value)}</WithAnalysis>;
  return (
    <ScreenLayout page={stored?.ok ? stored.value.page : page} gameId={gameId}>
      {!stored && <Opening />}
      {stored && hasChanged && (
        <Message title={words.elsewhere}>
          <Button tone="accent" onClick={reopenScreen}>
            {words.continueHere}
          </Button>
        </Message>
      )}
      {stored?.ok === false && !hasChanged && (
        <NotOpened gameId={gameId} id={id} obstacle={stored.problem} />
      )}
    </ScreenLayout>
  );
}
