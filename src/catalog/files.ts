import * as v from 'valibot';
import type { FileFormat, Remarks } from '../../machines/core/format.ts';
import { loadPart, type Game } from '../../machines/core/game.ts';
import { required } from '../../machines/core/result.ts';
import { resume } from '../../machines/core/resume.ts';
import type { Save } from '../../machines/core/save.ts';
import { asPlayed, dayOf } from '../text/dates.ts';
import { printableJson } from '../text/printable.ts';

// From a save to a file, for the browser and the command line alike.

const NAMES_IN_FILE_NAME = 2;
const NAME_LENGTH = 16;

const namedSchema = v.object({ players: v.array(v.object({ name: v.string() })) });

/** The players of a save whose setup has not been checked. */
export function playersIn({ setup }: Save): { name: string }[] {
  return v.is(namedSchema, setup) ? setup.players : [];
}

/** Such as `chess-Alice-Bob-2026-03-01-1830`, with nothing that a shell or a file system minds. */
export function fileStemOf(save: Save): string {
  const names = playersIn(save)
    .slice(0, NAMES_IN_FILE_NAME)
    .map(({ name }) =>
      Array.from(name.replace(/[^\p{L}\p{N}]/gu, ''))
        .slice(0, NAME_LENGTH)
        .join(''),
    );
  const time = asPlayed(save.date)?.replace(/^(.*)T(\d\d):(\d\d).*/, '$1-$2$3');
  return [save.game, ...names, time].filter(Boolean).join('-');
}

export async function formatsOf(game: Game): Promise<readonly FileFormat[]> {
  return (await loadPart(game.files))?.formats ?? [];
}

export function writeSave(save: Save): string {
  return `${printableJson({ ...save, date: asPlayed(save.date) })}\n`;
}

/** A game is often sent to somebody else, who did not play it, or had another seat. */
export function writeToSend(save: Save): string {
  return writeSave({ ...save, played: undefined, seats: undefined });
}

/** Writes a save that is known to open in one of its game's own formats. */
export function writeAs(format: FileFormat, game: Game, save: Save, review?: Remarks): string {
  const match = resume(game, save);
  const date = asPlayed(save.date);
  const opened = required(match.ok ? match.value : undefined, 'a save that opens');
  return format.write(opened, { day: date && dayOf(date), analysis: save.analysis, review });
}
