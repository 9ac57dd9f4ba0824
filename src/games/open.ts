import { findGames, type FileProblem, type Found } from '../../machines/core/files.ts';
import { excerpt } from '../../machines/core/limits.ts';
import type { Match } from '../../machines/core/match.ts';
import { fail, ok, type Result } from '../../machines/core/result.ts';
import { resume } from '../../machines/core/resume.ts';
import type { Save } from '../../machines/core/save.ts';
import { LANGUAGES, type Translated } from '../text/language.ts';
import { explain, type Problem } from '../text/problems.ts';
import { loadFormats } from './formats.ts';
import type { Kit } from './kit.ts';
import { isGameId, moduleOf } from './list.ts';

// From a text to a running match, for the browser and the command line alike.

export interface Opened {
  readonly kit: Kit;
  readonly match: Match;
}

/** Why a game did not open, in every language. */
export type Complaint = Translated<string>;

const SEED_BYTES = 16;
const HEX = 16;

const kits = import.meta.glob<Kit>('./*/kit.ts', { import: 'kit' });

export function loadKit(id: string): Promise<Kit> {
  return moduleOf(kits, id)();
}

export function randomSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(SEED_BYTES));
  return Array.from(bytes, (byte) => byte.toString(HEX).padStart(2, '0')).join('');
}

export function complaintOf(problem: Problem, kit?: Kit): Complaint {
  const [en = '', de = ''] = LANGUAGES.map((language) => explain(problem, language, kit));
  return { en, de };
}

export function listGames(text: string): Promise<Result<Found[], FileProblem>> {
  return findGames(text, randomSeed(), loadFormats);
}

export async function openSave(
  save: Save,
  visit?: (match: Match) => void,
): Promise<Result<Opened, Complaint>> {
  if (!isGameId(save.game))
    return fail(complaintOf({ type: 'unknownGame', game: excerpt(save.game) }));
  const kit = await loadKit(save.game);
  const match = resume(kit.game, save, visit);
  return match.ok ? ok({ kit, match: match.value }) : fail(complaintOf(match.problem, kit));
}

export async function openFound(
  found: Found,
  visit?: (match: Match) => void,
): Promise<Result<Opened, Complaint>> {
  return found.ok ? openSave(found.value, visit) : fail(complaintOf(found.problem));
}
