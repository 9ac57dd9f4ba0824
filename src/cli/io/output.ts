import { once } from 'node:events';
import { quote } from 'shell-quote';
import type { Paint } from '../../../machines/core/words.ts';
import { printable } from '../../text/printable.ts';

/** ANSI attributes for `paint`. */
export const BOLD = '1';
export const RED = '31';
export const GREEN = '32';

const { isTTY } = process.stdout;
const hasColour = isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';

export const paint: Paint = (attributes, text) =>
  hasColour ? `\u001B[${attributes}m${text}\u001B[0m` : text;

/** Waits for a slow reader, so that output never piles up in memory. */
export async function print(lines: readonly string[]): Promise<void> {
  if (lines.length === 0) return;
  if (!process.stdout.write(`${lines.join('\n')}\n`)) await once(process.stdout, 'drain');
}

export function complain(text: string): Promise<void> {
  return print([paint(RED, printable(text))]);
}

/** The scrollback goes too, or the next player could scroll up to the last one's hand. */
export function clearScreen(): void {
  if (isTTY) process.stdout.write('\u001B[H\u001B[2J\u001B[3J');
}

export function shellWord(path: string): string {
  if (/^[\p{L}\p{N}_./\\:-]+$/u.test(path)) return path;
  return /["$`]/.test(path) ? quote([path]) : `"${path}"`;
}
