import { createContext } from 'react';
import type { GameTypes } from '../../machines/core/types.ts';

/** The lines of an analysis board, as a text that only its game reads. */
export interface Analysis {
  readonly text: string | undefined;
  keep(this: void, text: string): void;
  /** Writes the whole game, with this analysis, in one of the game's own formats. */
  download(this: void, extension: string, text: string): void;
}

/** Where the analysis of what is on screen is kept. */
export interface AnalysisSource {
  /** Of a stored game, as it is now. */
  readonly text?: string;
  /** Set where there is nothing but an analysis to see. Its board opens at once, and closing it calls this. */
  readonly leave?: () => void;
  /** Where no game is stored, the analysis becomes one with this setup. */
  open(this: void, setup: GameTypes['setup']): Promise<Analysis>;
}

/** Null where no analysis can be kept. */
export const AnalysisContext = createContext<AnalysisSource | null>(null);
