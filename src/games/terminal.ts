import type { GameTypes, Viewer } from '../../machines/core/game.ts';
import type { Language } from '../text/language.ts';
import type { Paint } from '../text/terminal-cards.ts';

export interface Scene<T extends GameTypes = GameTypes> {
  readonly seen: T['observation'];
  readonly names: readonly string[];
  readonly viewer: Viewer;
  readonly language: Language;
  readonly paint: Paint;
}

/** What the command line needs of a game, beyond its kit. */
export interface TerminalView<T extends GameTypes = GameTypes> {
  draw(scene: Scene<T>): string[];
  /** What an invitation says about the game: at least all that departs from the defaults. */
  terms?(setup: T['setup'], names: readonly string[], language: Language): string[];
}
