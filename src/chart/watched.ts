import type { Match, Step } from '../../machines/core/match.ts';
import { createStore } from '../ui/store.ts';

export interface Watched {
  readonly match: Match;
  /** The way since the latest move. Its last step is the one on screen. */
  readonly trail: readonly Step[];
}

/** The chart on screen. The diagram and the inspector follow it, and so never run ahead. */
export const watched = createStore<Watched | null>(null);
