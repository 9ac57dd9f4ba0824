import { useEffect, useState } from 'react';
import type { Kit } from '../games/kit.ts';
import { moduleOf } from '../games/list.ts';
import { loadKit } from '../games/open.ts';
import type { GamePage, StartPage } from '../table/page.ts';

export interface LoadedGame<Page = GamePage> {
  readonly kit: Kit;
  readonly page: Page;
}

/** What the first screen does not need waits until it has had the line to itself. */
export const BACKGROUND_DELAY_MS = 1000;

interface Loader<Page> {
  readonly load: (id: string) => Promise<LoadedGame<Page>>;
  /** Null until the game has loaded, which it does only once. */
  readonly useGame: (id: string) => LoadedGame<Page> | null;
}

function loaderOf<Page>(pages: Record<string, () => Promise<Page>>): Loader<Page> {
  const loaded = new Map<string, LoadedGame<Page>>();
  async function load(id: string): Promise<LoadedGame<Page>> {
    const [kit, page] = await Promise.all([loadKit(id), moduleOf(pages, id)()]);
    const game = loaded.get(id) ?? { kit, page };
    loaded.set(id, game);
    return game;
  }
  return { load, useGame: (id) => useLoaded(() => load(id), loaded.get(id)) };
}

export const { load: loadGame, useGame } = loaderOf(
  import.meta.glob<GamePage>('../games/*/page.ts', { import: 'page' }),
);

export const { useGame: useStartPage } = loaderOf(
  import.meta.glob<StartPage>('../games/*/start.ts', { import: 'startPage' }),
);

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
