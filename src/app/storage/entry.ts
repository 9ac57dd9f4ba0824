import { seedRandom } from '../../../machines/core/random.ts';
import { parseSave, type Save } from '../../../machines/core/save.ts';
import { randomSeed } from '../../catalog/seed.ts';
import type { Summary } from './summary.ts';

/** A stored game. */
export interface Entry {
  /** The save as text, so that a damaged or newer one is kept exactly as it came. */
  readonly text: string;
  /** In the entries of versions up to 1.1, which did not have `played` in the save. */
  readonly isPlayedHere?: boolean;
  /** New each time that the text is written. Appended moves are keyed by it. Version 1.1 had none. */
  readonly stamp?: string;
}

/** An entry to be written. */
export interface Change extends Entry {
  readonly id: string;
  readonly summary?: Summary;
  /** The text that the writer last saw under this id. */
  readonly replaces?: string;
}

const ID_LENGTH = 12;
const HEX = 16;

export function newId(): string {
  return randomSeed().slice(0, ID_LENGTH);
}

/** The same for the same change, so that writing it twice makes one copy. */
export function copyId({ id, text }: Change): string {
  const words = seedRandom(`${id} ${text}`).map((word) => (word >>> 0).toString(HEX));
  return words.join('').slice(0, ID_LENGTH);
}

export function saveIn(text: string): Save | undefined {
  const save = parseSave(text, () => '');
  return save.ok ? save.value : undefined;
}

/** Each of `appended` is the save after a move, without the earlier moves and the analysis. */
export function withAppended(text: string, appended: readonly Save[]): string {
  const start = appended.length > 0 ? saveIn(text) : undefined;
  if (!start) return text;
  const moves = [start, ...appended].flatMap((save) => save.moves);
  return JSON.stringify({ ...appended.at(-1), moves, analysis: start.analysis });
}

function startOf({ game, seed, setup }: Save): string {
  return JSON.stringify([game, seed, setup]);
}

export function beginsWith(moves: readonly string[], start: readonly string[]): boolean {
  return start.length <= moves.length && start.every((move, index) => move === moves[index]);
}

/** Whether one text holds all of the other: the same game, as far or further, with its analysis. */
export function continues(later: string, earlier: string): boolean {
  if (later === earlier) return true;
  const [long, short] = [saveIn(later), saveIn(earlier)];
  if (!long || !short || startOf(long) !== startOf(short)) return false;
  const hasAnalysis = short.analysis === undefined || short.analysis === long.analysis;
  return hasAnalysis && beginsWith(long.moves, short.moves);
}
