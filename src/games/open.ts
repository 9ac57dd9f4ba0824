import {
  findGames,
  type FileFormat,
  type FileProblem,
  type Found,
} from '../../machines/core/files.ts';
import { excerpt } from '../../machines/core/limits.ts';
import { toSave, type Match } from '../../machines/core/match.ts';
import { fail, ok, type Result } from '../../machines/core/result.ts';
import { replaying } from '../../machines/core/resume.ts';
import { detailsOf, type Details, type Save } from '../../machines/core/save.ts';
import { LANGUAGES, type Translated } from '../text/language.ts';
import { explain, type Problem } from '../text/problems.ts';
import { formatsOf } from './files.ts';
import type { Kit } from './kit.ts';
import { GAME_IDS, isGameId, moduleOf } from './list.ts';
import { randomSeed } from './seed.ts';
import { inSlices } from './slices.ts';

// From a text to a running match, for the browser and the command line alike.

export interface Opened extends Details {
  readonly kit: Kit;
  readonly match: Match;
}

export function saveOf(opened: Opened): Save {
  return { ...toSave(opened.match), ...detailsOf(opened) };
}

/** Why a game did not open, in every language. */
export type Complaint = Translated<string>;

const kits = import.meta.glob<Kit>('./*/kit.ts', { import: 'kit' });

export function loadKit(id: string): Promise<Kit> {
  return moduleOf(kits, id)();
}

export function complaintOf(problem: Problem, kit?: Kit): Complaint {
  const [en = '', de = ''] = LANGUAGES.map((language) => explain(problem, language, kit?.words));
  return { en, de };
}

async function loadFormats(): Promise<FileFormat[]> {
  const loading = GAME_IDS.map(async (id) => formatsOf(await loadKit(id)));
  return (await Promise.all(loading)).flat();
}

export function unknownGame(game: string): Problem {
  return { type: 'unknownGame', game: excerpt(game), known: GAME_IDS };
}

export function listGames(
  text: string,
  spareSeed = randomSeed(),
): Promise<Result<Found[], FileProblem>> {
  return findGames(text, spareSeed, loadFormats);
}

export async function openSave(
  save: Save,
  visit?: (match: Match) => void,
): Promise<Result<Opened, Complaint>> {
  if (!isGameId(save.game)) return fail(complaintOf(unknownGame(save.game)));
  const kit = await loadKit(save.game);
  const match = await inSlices(replaying(kit.game, save), { visit });
  return match.ok
    ? ok({ kit, match: match.value, ...detailsOf(save) })
    : fail(complaintOf(match.problem, kit));
}

export async function openFound(
  found: Found,
  visit?: (match: Match) => void,
): Promise<Result<Opened, Complaint>> {
  return found.ok ? openSave(found.value, visit) : fail(complaintOf(found.problem));
}
