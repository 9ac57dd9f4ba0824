import '../../ui/base.css';
import { useEffect, type ReactNode } from 'react';
import { Redirect, Route, Router, Switch, useLocation } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { firstGameId, gameIds } from '../../catalog/list.ts';
import { isDiagramOpen } from '../../chart/switches.ts';
import { offerReload } from '../../ui/reload.ts';
import { fourColours, useLanguage } from '../../ui/settings.ts';
import { useStore } from '../../ui/store.ts';
import styles from './App.module.css';
import { FaultBoundary } from './FaultBoundary.tsx';
import { importing, useDropAndPaste } from '../import/importing.ts';
import { loadPage, onDemand } from './loading.ts';
import { Notices } from './Notices.tsx';
import type { OnlineAddress } from '../online/OnlineScreen.tsx';
import { routes } from './routes.ts';
import { StartScreen } from '../start/StartScreen.tsx';
import { reopenings } from '../storage/changes.ts';
import type { GameAddress } from '../game/WithStoredGame.tsx';

const Diagram = onDemand(
  async () => (await import('../../chart/Diagram.tsx')).Diagram,
  () => {
    isDiagramOpen.set(false);
    offerReload('diagram');
  },
);
const ImportDialog = onDemand(
  async () => (await import('../import/ImportDialog.tsx')).ImportDialog,
  () => {
    importing.set(null);
    offerReload('import');
  },
);
const OnlineScreen = onDemand(
  async () => (await import('../online/OnlineScreen.tsx')).OnlineScreen,
);
const SavedScreen = onDemand(async () => (await import('../saved/SavedScreen.tsx')).SavedScreen);
const GameScreen = onDemand<GameAddress>(async ({ gameId }) => {
  // The game loads beside its screen, which says so if that fails.
  loadPage(gameId).catch(() => undefined);
  return (await import('../game/GameScreen.tsx')).GameScreen;
});
const ReplayScreen = onDemand(
  async () => (await import('../replay/ReplayScreen.tsx')).ReplayScreen,
);
const LessonScreen = onDemand(
  async () => (await import('../lesson/LessonScreen.tsx')).LessonScreen,
);
const DailyScreen = onDemand(async () => (await import('../daily/DailyScreen.tsx')).DailyScreen);
const PathsScreen = onDemand(
  async () => (await import('../generated-tests/PathsScreen.tsx')).PathsScreen,
);
const RecordedScreen = onDemand(
  async () => (await import('../generated-tests/RecordedScreen.tsx')).RecordedScreen,
);

/** Every game has these routes. Order matters: `:id` matches whatever the earlier ones do not. */
const GAME_SCREENS = [
  [routes.setup, StartScreen],
  [routes.lesson, LessonScreen],
  [routes.paths, PathsScreen],
  [routes.chartPaths, RecordedScreen],
  [routes.daily, DailyScreen],
  [routes.table, GameScreen],
  [routes.replay, ReplayScreen],
] as const;

function Screens(): ReactNode {
  const [path] = useLocation();
  const reopened = useStore(reopenings);
  const gameRoutes = gameIds().flatMap((game) =>
    GAME_SCREENS.map(([routeOf, Screen]) => (
      <Route<{ id: string }> key={routeOf(game, ':id')} path={routeOf(game, ':id')}>
        {({ id }) => <Screen gameId={game} id={id} />}
      </Route>
    )),
  );
  // The key gives every address a screen of its own, with nothing left over from the last one.
  return (
    <FaultBoundary key={`${path} ${reopened}`}>
      <Switch>
        {gameRoutes}
        <Route path={routes.saved} component={SavedScreen} />
        <Route<OnlineAddress> path={routes.middle(':code')}>
          {({ code }) => <OnlineScreen code={code} isInMiddle />}
        </Route>
        <Route<OnlineAddress> path={routes.invitation(':code?')}>
          {(address) => <OnlineScreen {...address} />}
        </Route>
        <Route<OnlineAddress> path={routes.privateSeat(':code', ':token?')}>
          {(address) => <OnlineScreen {...address} />}
        </Route>
        {/* The list says why a stored game of another list of games does not open. */}
        <Route path={routes.table(':game', ':id/*?')}>
          <Redirect to={routes.saved} replace />
        </Route>
        <Redirect to={routes.setup(firstGameId())} replace />
      </Switch>
    </FaultBoundary>
  );
}

export function App(): ReactNode {
  const language = useLanguage();
  const hasFourColours = useStore(fourColours);
  const showsDiagram = useStore(isDiagramOpen);
  const sources = useStore(importing);
  useDropAndPaste();
  useEffect(() => document.documentElement.setAttribute('lang', language), [language]);
  useEffect(
    () => document.body.setAttribute('data-four-colours', String(hasFourColours)),
    [hasFourColours],
  );

  return (
    // oxlint-disable-next-line react/hooks -- wouter takes the hook itself and calls it.
    <Router hook={useHashLocation}>
      <div className={styles.window}>
        <div className={styles.app}>
          <FaultBoundary>
            <Screens />
            {showsDiagram && <Diagram />}
            {sources && <ImportDialog sources={sources} />}
          </FaultBoundary>
        </div>
        <Notices />
      </div>
    </Router>
  );
}
