import * as v from 'valibot';
import { MAX_MOVES, MAX_VALUES } from './limits.ts';
import { fail, messageOf, ok, type Result } from './result.ts';
import { readFields, record, type BadField } from './schema.ts';

export const FORMAT = 1;

/** What belongs to a game without changing how it replays. */
export interface Details {
  /** When the latest move was made, in ISO 8601 with the players' offset. */
  readonly date?: string;
  /** The lines and notes of its analysis board, in the game's own notation. */
  readonly analysis?: string;
  /** The day whose deal this is the first try at, such as `2026-03-01`. */
  readonly daily?: string;
  /** Its owner took part in it, which tells it from a game that was only imported or watched. */
  readonly played?: boolean;
  /** Across devices: the seats that its owner held. */
  readonly seats?: readonly number[];
  /** It began in the middle of another game, or is a second try. */
  readonly practice?: boolean;
}

export function detailsOf({ date, analysis, daily, played, seats, practice }: Details): Details {
  return { date, analysis, daily, played, seats, practice };
}

/** What a generated test found where a save ends. Unlike the details, it is dropped at the next move. */
export interface SavedFault {
  /** The sentence that says what to look at. */
  readonly message: string;
  /** The move in whose making the fault lies. It is not among `moves`, and may never return. */
  readonly move?: string;
}

/** A game as it is stored and exchanged: how it began and what was decided, never its state. */
export interface Save<Setup = unknown> extends Details {
  readonly format: typeof FORMAT;
  readonly game: string;
  readonly seed: string;
  readonly setup: Setup;
  readonly moves: readonly string[];
  /** Each seat's time left in milliseconds, in a game with a clock. */
  readonly clocks?: readonly number[];
  /** The time with which each turn of a computer began, to which a takeback returns. */
  readonly computerClocks?: readonly number[];
  readonly fault?: SavedFault;
}

export type SaveProblem =
  | BadField
  | { readonly type: 'notJson'; readonly detail: string }
  | { readonly type: 'newerFormat'; readonly format: number }
  | { readonly type: 'tooManyMoves' }
  | { readonly type: 'tooManyValues' };

const timesSchema = v.array(v.pipe(v.number(), v.finite(), v.minValue(0)));
const newerSchema = record({ format: v.pipe(v.number(), v.integer(), v.minValue(FORMAT + 1)) });
const overlongSchema = record({
  moves: v.custom((moves) => Array.isArray(moves) && moves.length > MAX_MOVES),
});

/** ISO 8601 allows a space and a short offset, such as `+01`, which browsers do not read. */
function inFullForm(timestamp: string): string {
  return timestamp
    .replace(/ ?([+-]\d\d):?(\d\d)?$/, (_, hours: string, minutes = '00') => `${hours}:${minutes}`)
    .replace(' ', 'T');
}

const saveSchema = record({
  format: v.picklist([FORMAT]),
  game: v.pipe(v.string(), v.trim(), v.toLowerCase()),
  seed: v.optional(v.string()),
  setup: v.unknown(),
  moves: v.optional(v.array(v.string()), []),
  clocks: v.optional(timesSchema),
  computerClocks: v.optional(timesSchema),
  date: v.fallback(
    v.optional(v.pipe(v.string(), v.trim(), v.isoTimestamp(), v.transform(inFullForm))),
    undefined,
  ),
  analysis: v.optional(v.string()),
  daily: v.optional(v.pipe(v.string(), v.trim(), v.isoDate())),
  played: v.optional(v.boolean()),
  seats: v.optional(v.array(v.number())),
  practice: v.optional(v.boolean()),
  fault: v.optional(record({ message: v.string(), move: v.optional(v.string()) })),
});

/**
 * Counts commas and opening brackets outside strings, without building anything.
 * `JSON.parse` would take seconds and gigabytes for 20 MB of `[[[[` or `{},{},`.
 */
function holdsTooManyValues(text: string): boolean {
  let values = 0;
  let isInString = false;
  for (let index = 0; index < text.length && values <= MAX_VALUES; index++) {
    const character = text[index];
    if (character === '"') isInString = !isInString;
    else if (isInString && character === '\\') index++;
    else if (!isInString && (character === ',' || character === '[' || character === '{')) values++;
  }
  return values > MAX_VALUES;
}

export function parseSave(text: string, spareSeed: () => string): Result<Save, SaveProblem> {
  if (holdsTooManyValues(text)) return fail({ type: 'tooManyValues' });
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    return fail({ type: 'notJson', detail: messageOf(error) });
  }
  return readSave(json, spareSeed);
}

/**
 * Reads the part of a save that all games share. Setup and moves are checked by `resume`.
 * `spareSeed` stands in where a hand-written file has none.
 */
export function readSave(json: unknown, spareSeed: () => string): Result<Save, SaveProblem> {
  const save = v.is(overlongSchema, json) ? undefined : readFields(saveSchema, json);
  if (save?.ok) return ok({ ...save.value, seed: save.value.seed ?? spareSeed() });
  const newer = readFields(newerSchema, json);
  if (newer.ok) return fail({ type: 'newerFormat', format: newer.value.format });
  return save ?? fail({ type: 'tooManyMoves' });
}
