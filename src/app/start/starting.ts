import { useEffect, useState } from 'react';
import type { Game } from '../../../machines/core/game.ts';
import { loadGame } from '../../catalog/list.ts';
import { isDiagramOpen } from '../../chart/switches.ts';
import type { PlayerDraft } from '../../ui/players.ts';
import { offerReload } from '../../ui/reload.ts';
import { sayIfSlow } from '../../ui/slowAnswer.ts';
import { useStore } from '../../ui/store.ts';
import { BACKGROUND_DELAY_MS, loadPage } from '../shell/loading.ts';

// The form works without the game's rules and its table. They load while the player fills it in.

export interface DraftSetup {
  readonly players: readonly PlayerDraft[];
}

/** Undefined until the game has loaded. If that fails, Start says so. */
export function useBackgroundGame(gameId: string): Game | undefined {
  const [game, setGame] = useState<Game>();
  const delay = useStore(isDiagramOpen) ? 0 : BACKGROUND_DELAY_MS;
  useEffect(() => {
    const load = async (): Promise<void> => setGame((await loadPage(gameId)).game);
    const timer = setTimeout(() => void load().catch(() => undefined), delay);
    return () => clearTimeout(timer);
  }, [gameId, delay]);
  return game;
}

export async function startHere(gameId: string, setup: DraftSetup): Promise<void> {
  const { hash } = location;
  const loading = Promise.all([loadPage(gameId), import('./startGame.ts')]);
  const loaded = await sayIfSlow(loading).catch(() => offerReload());
  // The player may have gone elsewhere meanwhile.
  if (!loaded || location.hash !== hash) return;
  const [{ game }, { startGame }] = loaded;
  startGame(game, setup);
}

export function startOnServer(gameId: string, setup: DraftSetup): void {
  sayIfSlow(Promise.all([loadGame(gameId), import('../online/inviting/Inviting.tsx')])).then(
    ([game, { invite }]) => invite(game, setup),
    () => offerReload(),
  );
}
