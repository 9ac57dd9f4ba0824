import { Suspense, lazy, useEffect, type ReactNode } from 'react';
import { Redirect, Route, Router, Switch, useLocation } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { isDiagramOpen } from '../chart/switches.ts';
import { GAME_IDS } from '../games/list.ts';
import { fourColours, useLanguage } from '../ui/settings.ts';
import { useStore } from '../ui/store.ts';
import styles from './App.module.css';
import { FaultBoundary } from './FaultBoundary.tsx';
import { GameScreen } from './GameScreen.tsx';
import { Notices } from './Notices.tsx';
import { routes } from './routes.ts';
import { importing, useDropAndPaste } from './saved/importing.ts';
import { SetupScreen } from './SetupScreen.tsx';

const Diagram = lazy(async () => ({ default: (await import('../chart/Diagram.tsx')).Diagram }));
const SavedScreen = lazy(async () => ({
  default: (await import('./saved/SavedScreen.tsx')).SavedScreen,
}));
const ImportDialog = lazy(async () => ({
  default: (await import('./saved/ImportDialog.tsx')).ImportDialog,
}));
const ReplayScreen = lazy(async () => ({
  default: (await import('./replay/ReplayScreen.tsx')).ReplayScreen,
}));

function Screens(): ReactNode {
  const [path] = useLocation();
  const gameRoutes = GAME_IDS.flatMap((game) => [
    <Route key={game} path={routes.setup(game)}>
      <SetupScreen gameId={game} />
    </Route>,
    <Route<{ id: string }> key={`${game} table`} path={routes.table(game, ':id')}>
      {({ id }) => <GameScreen gameId={game} id={id} />}
    </Route>,
    <Route<{ id: string }> key={`${game} replay`} path={routes.replay(game, ':id')}>
      {({ id }) => <ReplayScreen gameId={game} id={id} />}
    </Route>,
  ]);
  // The key gives every address a screen of its own, with nothing left over from the last one.
  return (
    <FaultBoundary key={path}>
      <Suspense>
        <Switch>
          {gameRoutes}
          <Route path={routes.saved} component={SavedScreen} />
          <Redirect to={routes.setup(GAME_IDS[0])} replace />
        </Switch>
      </Suspense>
    </FaultBoundary>
  );
}

export function App(): ReactNode {
  const language = useLanguage();
  const hasFourColours = useStore(fourColours);
  const showsDiagram = useStore(isDiagramOpen);
  const request = useStore(importing);
  useDropAndPaste();
  useEffect(() => document.documentElement.setAttribute('lang', language), [language]);

  return (
    // oxlint-disable-next-line react/hooks -- wouter takes the hook itself and calls it.
    <Router hook={useHashLocation}>
      <div className={styles.app} data-four-colours={hasFourColours}>
        <FaultBoundary>
          <Screens />
          <Suspense>{showsDiagram && <Diagram />}</Suspense>
          <Suspense>{request && <ImportDialog request={request} />}</Suspense>
          <Notices />
        </FaultBoundary>
      </div>
    </Router>
  );
}
