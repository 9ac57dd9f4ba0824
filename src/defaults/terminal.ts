import type { Scene } from '../../machines/core/words.ts';
import { printableJson } from '../text/printable.ts';

export function draw({ seen }: Scene): string[] {
  return printableJson(seen).split('\n');
}
