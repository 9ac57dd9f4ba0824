import { findGames } from '../../machines/core/files.ts';
import type { FileFormat, FileProblem, Found } from '../../machines/core/format.ts';
import type { Game } from '../../machines/core/game.ts';
import { LANGUAGES, type Translated } from '../../machines/core/language.ts';
import { excerpt } from '../../machines/core/limits.ts';
import type { Match } from '../../machines/core/match.ts';
import { fail, ok, type Result } from '../../machines/core/result.ts';
import { replaying, type Resumed } from '../../machines/core/resume.ts';
import { detailsOf, parseSave, type Save } from '../../machines/core/save.ts';
import { explain, type Problem } from '../text/problems.ts';
import { formatsOf } from './files.ts';
import { gameIds, isGameId, loadGame } from './list.ts';
import type { Opened } from './opened.ts';
import { randomSeed } from './seed.ts';
import { inSlices } from './slices.ts';

// From a text to a running match, for the browser and the command line alike.

/** Why a game did not open, in every language. */
export type Complaint = Translated<string>;

export function complaintOf(problem: Problem, game?: Game): Complaint {
  const [en = '', de = ''] = LANGUAGES.map((language) => explain(problem, language, game));
  return { en, de };
}

async function loadFormats(): Promise<FileFormat[]> {
  const loading = gameIds().map(async (id) => formatsOf(await loadGame(id)));
  return (await Promise.all(loading)).flat();
}

export function unknownGame(game: string): Problem {
  return { type: 'unknownGame', game: excerpt(game), known: gameIds() };
}

export function listGames(
  text: string,
  spareSeed = randomSeed(),
): Promise<Result<Found[], FileProblem>> {
  return findGames(text, spareSeed, loadFormats);
}

/** A way from a save to its match. */
export type Replay = (game: Game, save: Save) => Promise<Resumed>;

/** `visit` sees the match after the deal and after each move. */
export function wholeReplay(visit?: (match: Match) => void): Replay {
  return (game, save) => inSlices(replaying(game, save), { visit });
}

export async function openSave(
  save: Save,
  replay = wholeReplay(),
): Promise<Result<Opened, Complaint>> {
  if (!isGameId(save.game)) return fail(complaintOf(unknownGame(save.game)));
  const game = await loadGame(save.game);
  const match = await replay(game, save);
  return match.ok
    ? ok({ match: match.value, ...detailsOf(save), fault: save.fault })
    : fail(complaintOf(match.problem, game));
}

export async function openFound(found: Found, replay?: Replay): Promise<Result<Opened, Complaint>> {
  return found.ok ? openSave(found.value, replay) : fail(complaintOf(found.problem));
}

export function openText(text: string, replay?: Replay): Promise<Result<Opened, Complaint>> {
  return openFound(parseSave(text, randomSeed), replay);
}
