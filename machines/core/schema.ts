import * as v from 'valibot';
import { DECK, parseCard, type Card } from './cards.ts';
import { MAX_NAME_LENGTH, excerpt } from './limits.ts';
import { fail, ok, type Result } from './result.ts';

// Building blocks for the schemas of a save. They forgive letter case, spaces and unknown keys.

export interface BadField {
  readonly type: 'badField';
  /** Such as `setup.players[0].name`. Empty for the file as a whole. */
  readonly field: string;
  /** The type of valibot's issue, or `present` for a field that is missing. */
  readonly kind: string;
  /** The issue's message, which names the check that failed where that was given one. */
  readonly check: string;
  readonly expected: string;
  readonly found: string;
}

export function fold(text: string): string {
  return text.trim().toLowerCase();
}

/** Gives `text` the spelling it has among `names`, if it is one of them. */
function respell(text: string, names: readonly string[]): string {
  if (names.includes(text)) return text;
  return names.find((name) => fold(name) === fold(text)) ?? text;
}

export function isRecord(input: unknown): input is Record<string, unknown> {
  return typeof input === 'object' && input !== null && !Array.isArray(input);
}

export function record<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<unknown, v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  const names = Object.keys(entries);
  const respellKeys = (input: Record<string, unknown>): unknown => {
    // Other programs write null for a field that they leave out.
    const given = Object.entries(input).filter(([, value]) => value !== null);
    return Object.fromEntries(given.map(([key, value]) => [respell(key, names), value]));
  };
  return v.pipe(
    v.custom<Record<string, unknown>>(isRecord, 'object'),
    v.transform(respellKeys),
    v.object(entries),
  );
}

export function choice<const Options extends readonly string[]>(
  options: Options,
): v.GenericSchema<unknown, Options[number]> {
  return v.pipe(
    v.string(),
    v.transform((text) => respell(text, options)),
    v.picklist(options),
  );
}

export const cardSchema: v.GenericSchema<unknown, Card> = v.pipe(
  v.string(),
  v.transform((text) => parseCard(text) ?? text),
  v.picklist(DECK, 'card'),
);

function isShortName(name: string): boolean {
  // A character takes at most two code units, so a huge name is refused without being walked.
  return name.length <= 2 * MAX_NAME_LENGTH && Array.from(name).length <= MAX_NAME_LENGTH;
}

/** How strong a computer player is. A game may have levels of its own. */
export type Level = string;
export const LEVELS: readonly Level[] = ['easy', 'medium', 'hard'];

export const nameSchema: v.GenericSchema<unknown, string> = v.pipe(
  v.string(),
  v.trim(),
  v.nonEmpty('filled'),
  v.check(isShortName, 'shortName'),
);

export interface Player {
  readonly name: string;
  readonly bot?: Level;
}

export function between(least: number, most: number): v.GenericSchema<unknown, number> {
  return v.pipe(v.number(), v.minValue(least), v.maxValue(most));
}

export function wholeBetween(least: number, most: number): v.GenericSchema<unknown, number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

function fieldOf(issue: v.BaseIssue<unknown>, parent: string): string {
  const steps = (issue.path ?? []).map(({ key }) =>
    typeof key === 'number' ? `[${key}]` : `.${String(key)}`,
  );
  return [parent, ...steps].join('').replace(/^\./, '');
}

/** Checks `input`, and reports its first fault as data that either language can word. */
export function readFields<Output>(
  schema: v.GenericSchema<unknown, Output>,
  input: unknown,
  parent = '',
): Result<Output, BadField> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return ok(result.output);
  const [issue] = result.issues;
  return fail({
    type: 'badField',
    field: fieldOf(issue, parent),
    kind: issue.input === undefined ? 'present' : issue.type,
    check: issue.message,
    expected: (issue.expected ?? '').replace(/^[<>]=/, ''),
    found: excerpt(issue.received),
  });
}
