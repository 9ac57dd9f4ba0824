import type { Nim } from '../../../machines/nim/game.ts';
import type { TerminalView } from '../terminal.ts';

export const terminal: TerminalView<Nim> = { draw: ({ seen }) => ['|'.repeat(seen.sticks)] };
