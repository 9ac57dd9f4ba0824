import './ui/base.css';
import { createRoot } from 'react-dom/client';
import { present } from '../machines/core/result.ts';
import { App } from './app/App.tsx';
import { openInspector } from './chart/switches.ts';
import { formats } from './text/format.ts';
import { prepareFaces } from './ui/Card.tsx';
import { watchInputDevice } from './ui/focus.ts';
import { ignoreHeldKeys } from './ui/keys.ts';
import { quickenTaps } from './ui/quickTaps.ts';
import { language } from './ui/settings.ts';

/** What the first screen does not need waits until it has had the line to itself. */
const BACKGROUND_DELAY_MS = 1000;

function loadInBackground(): void {
  prepareFaces();
  // The first use of a number format is slow, and would otherwise fall into a tap.
  formats[language.get()].signed(1);
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  // Without it the app still works, only not offline.
  navigator.serviceWorker.register('./sw.js').catch(() => undefined);
}

const wantsInspector = /[?&]inspect\b/.test(location.href);

watchInputDevice();
ignoreHeldKeys();
quickenTaps();
createRoot(present(document.querySelector('#root'), 'a root element')).render(<App />);
addEventListener('load', () => setTimeout(loadInBackground, BACKGROUND_DELAY_MS));
if (wantsInspector) void openInspector();
