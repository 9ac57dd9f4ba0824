import { sharesOfWin } from '../core/measure.ts';
import type { Standing } from '../core/types.ts';

// The score sheet of an evening, at a shared table or at one screen. People are known by a number.

/** All games of one kind. */
export interface Column {
  readonly game: string;
  readonly played: number;
  /** By person. Those who have come since are missing. */
  readonly wins: readonly number[];
}

export type Sheet = readonly Column[];

export interface Outcome {
  readonly game: string;
  /** The person on each seat. */
  readonly seated: readonly (number | null)[];
  readonly ranks: Standing['ranks'];
}

/** A tie splits the win. A game for one has no winner. */
export function withOutcome(sheet: Sheet, outcome: Outcome): Sheet {
  const { game, seated } = outcome;
  const place = sheet.findIndex((column) => column.game === game);
  const { played = 0, wins: before = [] } = sheet[place] ?? {};
  const shares = seated.length > 1 ? sharesOfWin(outcome) : [];
  const length = Math.max(before.length, ...seated.map((person) => (person ?? 0) + 1));
  const wins = Array.from(
    { length },
    (_, person) => (before[person] ?? 0) + (shares[seated.indexOf(person)] ?? 0),
  );
  const column = { game, played: played + 1, wins };
  return place === -1 ? [...sheet, column] : sheet.with(place, column);
}

export function gamesIn(sheet: Sheet): number {
  return sheet.reduce((sum, { played }) => sum + played, 0);
}

export function winsOf(sheet: Sheet, person: number): number {
  return sheet.reduce((sum, { wins }) => sum + (wins[person] ?? 0), 0);
}
