import { createContext } from 'react';
import type { GameTypes } from '../../machines/core/types.ts';

/** Set while an imported game has had no move on this device. It starts a new game with another setup. */
export const StartContext = createContext<((setup: GameTypes['setup']) => void) | null>(null);
