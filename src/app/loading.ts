import { useEffect, useState } from 'react';
import type { Kit } from '../games/kit.ts';
import { moduleOf } from '../games/list.ts';
import { loadKit } from '../games/open.ts';
import type { GamePage } from '../games/page.ts';

export interface LoadedGame {
  readonly kit: Kit;
  readonly page: GamePage;
}

const pages = import.meta.glob<GamePage>('../games/*/page.ts', { import: 'page' });
const loaded = new Map<string, LoadedGame>();

export async function loadGame(id: string): Promise<LoadedGame> {
  const [kit, page] = await Promise.all([loadKit(id), moduleOf(pages, id)()]);
  const game = loaded.get(id) ?? { kit, page };
  loaded.set(id, game);
  return game;
}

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

export function useGame(id: string): LoadedGame | null {
  return useLoaded(() => loadGame(id), loaded.get(id));
}
