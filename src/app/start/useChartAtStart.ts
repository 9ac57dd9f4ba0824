import { useEffect } from 'react';
import type { Game } from '../../../machines/core/game.ts';
import { beforeStart } from '../../../machines/core/match.ts';
import type { Frame } from '../../../machines/host/protocol.ts';
import { stopWatching, watched, type Watched } from '../../chart/watched.ts';

/** Gives the workbench a game's chart, on a screen where it has not begun. */
export function useChartAtStart(game: Game | undefined, covered?: Watched['covered']): void {
  useEffect(() => {
    if (!game) return undefined;
    const { value: state, context } = beforeStart(game);
    const trace = { steps: [{ event: null, state, transitions: [] }], context };
    const trail: Frame[] = [
      { by: null, version: 0, viewer: 'nobody', seen: {}, entries: [], mover: null, state, trace },
    ];
    watched.set({ game, sitting: game, trail, history: trail, sendable: ['start'], covered });
    return stopWatching;
  }, [game, covered]);
}
