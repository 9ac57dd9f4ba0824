import type { GameTypes, Viewer } from '../../machines/core/game.ts';
import type { Language } from '../text/language.ts';

/** Wraps text in ANSI attributes, such as `1` for bold, or leaves it plain. */
export type Paint = (attributes: string, text: string) => string;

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
}
