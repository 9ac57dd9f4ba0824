import { createRoot } from 'react-dom/client';
import { required } from '../../machines/core/result.ts';
import { setGames, type Listing } from '../catalog/list.ts';
import { setWorkerFactory } from '../catalog/workers.ts';
import { openInspector } from '../chart/openInspector.ts';
import { isDiagramOpen } from '../chart/switches.ts';
import { formats } from '../text/format.ts';
import { watchBack } from '../ui/backButton.ts';
import { App } from './shell/App.tsx';
import { watchInputDevice } from '../ui/focus.ts';
import { avoidKeyboard } from '../ui/onScreenKeyboard.ts';
import { ignoreRepeatedPresses } from '../ui/repeatedPresses.ts';
import { partToReopen, reloadWhenRestored, watchTouches } from '../ui/reload.ts';
import { language } from '../ui/settings.ts';
import { prepareFaces } from '../ui/Card.tsx';
import { importing } from './import/importing.ts';
import { BACKGROUND_DELAY_MS } from './shell/loading.ts';
import { FirstScreen, type FirstStartView } from './start/startView.ts';
import { guardUnsavedGames } from './storage/reloads.ts';

async function loadInBackground(): Promise<void> {
  // Start waits for this, so nothing else downloads meanwhile. If it fails, Start says so.
  await import('./game/GameScreen.tsx').catch(() => undefined);
  prepareFaces();
  // The first use of a number format is slow, and would otherwise delay a tap.
  formats[language.get()].signed(1);
  if (!import.meta.env.PROD) return;
  import('./updates/updates.ts').then(({ keepUpToDate }) => keepUpToDate()).catch(() => undefined);
}

interface AppOptions {
  readonly games: readonly Listing[];
  /** Its script calls `startWorker` with the same games. */
  readonly createWorker: () => Worker;
  /** Shows the first game's form before the game has loaded. */
  readonly firstScreen?: FirstStartView;
}

/** Renders the app into the page's `#root`. */
export function startApp({ games, createWorker, firstScreen }: AppOptions): void {
  setGames(games);
  setWorkerFactory(createWorker);

  const wanted = partToReopen();
  const wantsInspector = wanted === 'inspector' || /[?&]inspect\b/.test(location.href);
  if (wanted === 'diagram') isDiagramOpen.set(true);
  if (wanted === 'import') importing.set([]);

  guardUnsavedGames();
  watchInputDevice();
  ignoreRepeatedPresses();
  watchBack();
  reloadWhenRestored();
  watchTouches();
  avoidKeyboard();
  createRoot(required(document.querySelector('#root'), 'a root element')).render(
    <FirstScreen value={firstScreen}>
      <App />
    </FirstScreen>,
  );
  addEventListener('load', () => setTimeout(() => void loadInBackground(), BACKGROUND_DELAY_MS));
  if (wantsInspector) void openInspector();
}
