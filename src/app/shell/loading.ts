import { createElement, useEffect, useState, type ComponentType } from 'react';
import { isSearched } from '../../../machines/core/game.ts';
import { loadModule } from '../../catalog/list.ts';
import type { GamePage, StartPage, Views } from '../../table/page.ts';

/** Background downloads wait this long, so that they do not slow down the first screen. */
export const BACKGROUND_DELAY_MS = 500;

async function startPageOf(id: string): Promise<StartPage & Views> {
  const { default: game, views } = await loadModule(id);
  const own: Views = (await views?.())?.default ?? {};
  return {
    ...own,
    game,
    Emblem: own.Emblem ?? (await import('../../defaults/Rules.tsx')).Emblem,
    SetupForm: own.SetupForm ?? (await import('../../defaults/SetupForm.tsx')).SetupForm,
  };
}

async function pageOf(id: string): Promise<GamePage> {
  const start = await startPageOf(id);
  const own = { ...start, ...(await start.later?.())?.default, game: start.game };
  return {
    ...own,
    Board: own.Board ?? (await import('../../defaults/Board.tsx')).DefaultBoard,
    takesCutLog: !isSearched(own.game) && (own.takesCutLog ?? !own.Board),
    Rules: own.Rules ?? (await import('../../defaults/Rules.tsx')).Rules,
  };
}

interface Loader<Page> {
  readonly load: (id: string) => Promise<Page>;
  /** Null until the page has loaded, which it does only once. */
  readonly use: (id: string) => Page | null;
}

function loaderOf<Page>(build: (id: string) => Promise<Page>): Loader<Page> {
  const loaded = new Map<string, Page>();
  async function load(id: string): Promise<Page> {
    const page = loaded.get(id) ?? (await build(id));
    if (!loaded.has(id)) loaded.set(id, page);
    return loaded.get(id) ?? page;
  }
  return { load, use: (id) => useLoaded(() => load(id), loaded.get(id)) };
}

export const { load: loadPage, use: usePage } = loaderOf(pageOf);
export const { use: useStartPage } = loaderOf<StartPage>(startPageOf);

/** Null until `load` is done, which runs once. A failure goes to the nearest error boundary. */
export function useLoaded<Value>(load: () => Promise<Value>, ready?: Value): Value | null {
  const [task] = useState(() => load);
  const [outcome, setOutcome] = useState<{ value: Value } | { error: unknown } | null>(null);
  useEffect(() => {
    task().then(
      (value) => setOutcome({ value }),
      (error: unknown) => setOutcome({ error }),
    );
  }, [task]);
  if (outcome && 'error' in outcome) throw outcome.error;
  return outcome?.value ?? ready ?? null;
}

/**
 * A component that is fetched when it is first shown. With `onFailure`, one that does not arrive is
 * left out and the screen goes on. React's `lazy` would hold back for 300 ms what is already there.
 */
export function onDemand<Props extends object>(
  load: (props: Props) => Promise<ComponentType<Props>>,
  onFailure?: (props: Props) => void,
): ComponentType<Props> {
  return function OnDemand(props: Props) {
    const Loaded = useLoaded(() => load(props).catch(onFailure && (() => onFailure(props))));
    return Loaded ? createElement(Loaded, props) : null;
  };
}
