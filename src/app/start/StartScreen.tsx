import { CalendarDays, FolderOpen, KeyRound, UserPlus } from 'lucide-react';
import { use, useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { textIn } from '../../../machines/core/language.ts';
import { loadGame, titleOf } from '../../catalog/list.ts';
import { AnalysisContext, type AnalysisSource } from '../../table/analysis.ts';
import { afterPaint } from '../../ui/motion.ts';
import { openOtherSeats } from '../../ui/players.ts';
import { useLanguage, useText } from '../../ui/settings.ts';
import { InviteOptions } from '../../ui/StartForm.tsx';
import { useStore } from '../../ui/store.ts';
import { ScreenLayout } from '../shell/ScreenLayout.tsx';
import { GameTabs } from './GameTabs.tsx';
import { LessonOffer, wasLessonOffered } from '../lesson/Offer.tsx';
import { onDemand, useStartPage } from '../shell/loading.ts';
import { appWords } from '../shell/messages.ts';
import { hasTables } from '../online/my-tables/hasTables.ts';
import { routes } from '../shell/routes.ts';
import styles from './StartScreen.module.css';
import type { SavedGames } from '../storage/listing.ts';
import { isUnfinished } from '../storage/series.ts';
import { useSavedGames } from '../storage/useSavedGames.ts';
import { startHere, startOnServer, useBackgroundGame, type DraftSetup } from './starting.ts';
import { FirstScreen, type StartView } from './startView.ts';

const UNFINISHED_SHOWN = 3;

/** The form works without these parts, so a failure to load one is ignored. */
const leaveOut = (): void => undefined;
const Inviting = onDemand<{ readonly gameId: string }>(async ({ gameId }) => {
  const [game, loaded] = await Promise.all([
    loadGame(gameId),
    import('../online/inviting/Inviting.tsx'),
  ]);
  return () => <loaded.Inviting game={game} />;
}, leaveOut);
const ChartAtStart = onDemand(
  async () => (await import('./ChartAtStart.tsx')).ChartAtStart,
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

function analysisFor(gameId: string): AnalysisSource {
  return {
    async open(setup) {
      const { openAnalysis } = await import('../game/openAnalysis.ts');
      return openAnalysis(await loadGame(gameId), setup);
    },
  };
}

function prepareInvitation({ game }: StartView): void {
  openOtherSeats(game);
  afterPaint(() => document.querySelector<HTMLElement>('main [type="submit"]')?.focus());
}

interface UnfinishedProps {
  readonly page: StartView;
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

function Setup({ page }: { readonly page: StartView }): ReactNode {
  const { game, lesson } = page;
  const [isStarting, setStarting] = useState(false);

  function start(setup: DraftSetup): void {
    if (lesson) wasLessonOffered.set(true);
    if (setup.players.some(({ open }) => open)) return startOnServer(game.id, setup);
    if (isStarting) return;
    setStarting(true);
    void startHere(game.id, setup).finally(() => setStarting(false));
  }

  return (
    <div className={styles.panel} aria-busy={isStarting}>
      <InviteOptions value={<Inviting gameId={game.id} />}>
        <AnalysisContext value={analysisFor(game.id)}>
          <page.SetupForm game={game} start={start} />
        </AnalysisContext>
      </InviteOptions>
    </div>
  );
}

interface ContentProps {
  readonly gameId: string;
  readonly page: StartView | undefined;
}

function Content({ gameId, page }: ContentProps): ReactNode {
  const language = useLanguage();
  const savedGames = useSavedGames();
  const showsTables = useStore(hasTables);
  const game = useBackgroundGame(gameId);

  return (
    <ScreenLayout gameId={gameId} page={page}>
      {game && <ChartAtStart game={game} />}
      <div className={styles.screen} data-scrolls>
        {showsTables && <WaitingTables className={styles.waiting} />}
        <GameTabs current={gameId} />
        {page && (
          <div className={styles.content}>
            <div className={styles.hero}>
              <div className={styles.emblem} aria-hidden>
                <page.Emblem game={page.game} />
              </div>
              <h2>{titleOf(gameId, language)}</h2>
              <p>{textIn(page.game.tagline ?? '', language)}</p>
              {page.lesson && <LessonOffer gameId={gameId} />}
              {savedGames && (savedGames.hasFailed || savedGames.games.length > 0) && (
                <StorageState offersExport savedGames={savedGames} />
              )}
            </div>
            <Setup page={page} />
            <Unfinished {...{ page, savedGames }} />
          </div>
        )}
      </div>
    </ScreenLayout>
  );
}

function LoadedContent({ gameId }: { readonly gameId: string }): ReactNode {
  return <Content gameId={gameId} page={useStartPage(gameId) ?? undefined} />;
}

/** The view of a chart's `setup` state. */
export function StartScreen({ gameId }: { readonly gameId: string }): ReactNode {
  const first = use(FirstScreen);
  if (first?.game.id === gameId) return <Content gameId={gameId} page={first} />;
  return <LoadedContent gameId={gameId} />;
}
