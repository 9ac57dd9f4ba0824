import type { Details } from '../../../machines/core/save.ts';
import { saveIn, type Entry } from './entry.ts';
import type { Summary } from './summary.ts';

// What version 1.1 left in the database is brought up to date as it is read. An upgrade that
// rewrote the entries could fail for want of room.

/** Version 1.1 marked the first try at a daily deal by its id. */
function dayOf(id: string, game: string, seed: string): string | undefined {
  const day = /^daily (\d{4}-\d\d-\d\d)$/.exec(seed)?.[1];
  return day !== undefined && id === game + day.replaceAll('-', '') ? day : undefined;
}

/** What such an entry says about its game outside the save. */
export function detailsBeside(id: string, { text, isPlayedHere }: Entry): Details | undefined {
  const save = isPlayedHere ? saveIn(text) : undefined;
  return save && { played: true, daily: save.daily ?? dayOf(id, save.game, save.seed) };
}

/** Summaries of 1.1 lack match, daily deal and practice. Only those affected are rebuilt, as replaying is slow. */
export function isOutdated({ game, isPlayedHere, isPractice }: Summary): boolean {
  const mayDiffer = game === 'kartentreppe' || (game === 'chess' && isPlayedHere);
  return mayDiffer && isPractice === undefined;
}
