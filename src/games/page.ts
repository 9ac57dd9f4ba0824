import type { ReactNode } from 'react';
import type { Advice } from '../../machines/core/advisor.ts';
import type { GameTypes, Seat, Viewer } from '../../machines/core/game.ts';
import type { Level } from '../../machines/core/schema.ts';
import type { Notice } from '../ui/Prompt.tsx';
import type { Ending } from '../ui/Result.tsx';
import type { Sound } from '../ui/sound.ts';

/** All that a view is given. It decides no rule and cannot reach a hidden card. */
export interface BoardProps<T extends GameTypes = GameTypes> {
  readonly seen: T['observation'];
  /** What the people at the screen may do now. */
  readonly legal: readonly T['move'][];
  readonly log: readonly T['entry'][];
  readonly players: readonly { readonly name: string; readonly bot?: Level }[];
  readonly viewer: Viewer;
  readonly mover: Seat | null;
  /** Takes a move in the game's notation, or a gesture. The table says why a move is refused. */
  send(this: void, deed: string | T['gesture']): void;
  readonly notice: Notice | null;
  /** Clears a refusal, once the player has gone on to something else. */
  dismissNotice(this: void): void;
  readonly hint: Advice | null;
  /** Set once the game is over and its last move has been seen. */
  readonly ending: Ending | null;
}

export interface SetupProps<T extends GameTypes = GameTypes> {
  start(this: void, setup: T['setup']): void;
}

/** What the browser needs of a game, beyond its kit. */
export interface GamePage<T extends GameTypes = GameTypes> {
  /** The picture above the setup form. */
  Emblem(this: void): ReactNode;
  SetupForm(this: void, props: SetupProps<T>): ReactNode;
  Board(this: void, props: BoardProps<T>): ReactNode;
  Rules(this: void): ReactNode;
  /** The sound of a change on the table, given the entry that it logged, if any. */
  sound(entry: T['entry'] | undefined): Sound | null;
}
