import { CalendarDays, FolderOpen, KeyRound, UserPlus } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { Game } from '../../../machines/core/game.ts';
import { textIn } from '../../../machines/core/language.ts';
import { titleOf } from '../../catalog/list.ts';
import { AnalysisContext, type AnalysisSource } from '../../table/analysis.ts';
import type { StartPage } from '../../table/page.ts';
import { afterPaint } from '../../ui/motion.ts';
import { openOtherSeats, type PlayerDraft } from '../../ui/players.ts';
import { offerReload } from '../../ui/reload.ts';
import { useLanguage, useText } from '../../ui/settings.ts';
import { sayIfSlow } from '../../ui/slowAnswer.ts';
import { InviteOptions } from '../../ui/StartForm.tsx';
import { useStore } from '../../ui/store.ts';
import { ScreenLayout } from '../shell/ScreenLayout.tsx';
import { GameTabs } from './GameTabs.tsx';
import { LessonOffer, wasLessonOffered } from '../lesson/Offer.tsx';
import { BACKGROUND_DELAY_MS, loadPage, onDemand, useStartPage } from '../shell/loading.ts';
import { appWords } from '../shell/messages.ts';
import { hasTables } from '../online/my-tables/hasTables.ts';
import { routes } from '../shell/routes.ts';
import styles from './SetupScreen.module.css';
import { startGame } from './startGame.ts';
import type { SavedGames } from '../storage/listing.ts';
import { isUnfinished } from '../storage/series.ts';
import { useSavedGames } from '../storage/useSavedGames.ts';
import { useChartAtStart } from './useChartAtStart.ts';

const UNFINISHED_SHOWN = 3;

/** The form works without these parts, so a failure to load one is ignored. */
const leaveOut = (): void => undefined;
const Inviting = onDemand(
  async () => (await import('../online/inviting/Inviting.tsx')).Inviting,
  leaveOut,
);
const GameLink = onDemand(async () => (await import('../saved/GameLink.tsx')).GameLink, leaveOut);
const loadTables = (): Promise<typeof import('../online/my-tables/TableLink.tsx')> =>
  import('../online/my-tables/TableLink.tsx');
const WaitingTables = onDemand(async () => (await loadTables()).WaitingTables, leaveOut);
const QuietTables = onDemand(async () => (await loadTables()).QuietTables, leaveOut);
const StorageState = onDemand(
  async () => (await import('../saved/StorageState.tsx')).StorageState,
  leaveOut,
);

function analysisFor(game: Game): AnalysisSource {
  return {
    open: async (setup) => (await import('../game/openAnalysis.ts')).openAnalysis(game, setup),
  };
}

/** A game with a seat for another device begins on the server. */
function start(
  { game, lesson }: StartPage,
  setup: { readonly players: readonly PlayerDraft[] },
): void {
  if (lesson) wasLessonOffered.set(true);
  if (!setup.players.some(({ open }) => open)) return startGame(game, setup);
  sayIfSlow(import('../online/inviting/Inviting.tsx')).then(
    ({ invite }) => invite(game, setup),
    () => offerReload(),
  );
}

function prepareInvitation({ game }: StartPage): void {
  openOtherSeats(game);
  afterPaint(() => document.querySelector<HTMLElement>('main [type="submit"]')?.focus());
}

interface UnfinishedProps {
  readonly page: StartPage;
  readonly savedGames: SavedGames | null;
}

function Unfinished({ page, savedGames }: UnfinishedProps): ReactNode {
  const words = useText(appWords);
  const games = savedGames?.games.filter(isUnfinished) ?? [];
  const showsTables = useStore(hasTables);
  return (
    <section className={styles.unfinished}>
      {showsTables && <QuietTables className={styles.unfinished} />}
      {games.length > 0 && <h2>{words.unfinished}</h2>}
      {games.slice(0, UNFINISHED_SHOWN).map((summary) => (
        <GameLink key={summary.id} summary={summary} />
      ))}
      <div className={styles.links}>
        {page.game.players.max > 1 && (
          <button type="button" onClick={() => prepareInvitation(page)}>
            <UserPlus aria-hidden />{' '}
            {page.game.players.max > 2 ? words.withFriends : words.withFriend}
          </button>
        )}
        <Link href={routes.join}>
          <KeyRound aria-hidden /> {words.joinByCode}
        </Link>
        {page.hasDailyDeal && (
          <Link href={routes.daily(page.game.id)}>
            <CalendarDays aria-hidden /> {words.daily}
          </Link>
        )}
        <Link href={routes.saved}>
          <FolderOpen aria-hidden /> {words.saved}
        </Link>
      </div>
    </section>
  );
}

/** The view of a chart's `setup` state. */
export function SetupScreen({ gameId }: { readonly gameId: string }): ReactNode {
  const language = useLanguage();
  const name = titleOf(gameId, language);
  const page = useStartPage(gameId) ?? undefined;
  const game = page?.game;
  const savedGames = useSavedGames();
  const showsTables = useStore(hasTables);
  useChartAtStart(game);

  useEffect(() => {
    if (!game) return undefined;
    // If it fails, the table says so when it is wanted.
    const loadBoard = (): void => void loadPage(game.id).catch(() => undefined);
    const timer = setTimeout(loadBoard, BACKGROUND_DELAY_MS);
    return () => clearTimeout(timer);
  }, [game]);

  return (
    <ScreenLayout gameId={gameId} page={page}>
      <div className={styles.screen} data-scrolls>
        {showsTables && <WaitingTables className={styles.waiting} />}
        <GameTabs current={gameId} />
        {game && page && (
          <div className={styles.content}>
            <div className={styles.hero}>
              <div className={styles.emblem} aria-hidden>
                <page.Emblem game={game} />
              </div>
              <h2>{name}</h2>
              <p>{textIn(game.tagline ?? '', language)}</p>
              {page.lesson && <LessonOffer gameId={gameId} />}
              {savedGames && (savedGames.hasFailed || savedGames.games.length > 0) && (
                <StorageState offersExport savedGames={savedGames} />
              )}
            </div>
            <div className={styles.panel}>
              <InviteOptions value={<Inviting game={game} />}>
                <AnalysisContext value={analysisFor(game)}>
                  <page.SetupForm game={game} start={(setup) => start(page, setup)} />
                </AnalysisContext>
              </InviteOptions>
            </div>
            <Unfinished {...{ page, savedGames }} />
          </div>
        )}
      </div>
    </ScreenLayout>
  );
}
