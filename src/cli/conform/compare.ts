import * as v from 'valibot';
import type { Position } from '../../../machines/check/Position.ts';
import { parseCard } from '../../../machines/core/cards.ts';
import { wholeTable } from '../../../machines/core/moves.ts';
import { formatMove } from '../../../machines/core/notation.ts';
import { policyOf } from '../../../machines/core/policy.ts';
import { readMove } from '../../../machines/core/readMove.ts';
import { differenceOf, isComposite, type Difference } from '../../check/json.ts';
import { awaitedMoves, sightOfMatch } from '../display/status.ts';
import type { NoAnswer } from '../io/Subprocess.ts';
import type { Step } from './steps.ts';

// Compares one answer with the chart's.

const answerSchema = v.object({
  over: v.boolean(),
  toMove: v.nullish(v.number(), null),
  seen: v.record(v.string(), v.unknown()),
  legal: v.nullish(v.array(v.string())),
  error: v.nullish(v.string()),
});

type Answer = v.InferOutput<typeof answerSchema>;

/** The two answers, each with only what the other has too. */
export interface Sides {
  readonly chart: Answer;
  readonly program: Answer;
}

export type Mismatch =
  | NoAnswer
  | { readonly type: 'notJson' | 'extraLine'; readonly line: string }
  | { readonly type: 'badField'; readonly field: string; readonly line: string }
  | { readonly type: 'nothingToCompare'; readonly fields: readonly string[] }
  | { readonly type: 'refused' | 'accepted'; readonly sides: Sides }
  | { readonly type: 'differs'; readonly sides: Sides; readonly difference: Difference }
  | {
      readonly type: 'listed';
      readonly sides: Sides;
      readonly move: string;
      readonly isLegal: boolean;
    };

function parse(line: string): Answer | Mismatch {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson(), v.looseObject({})), line);
  if (!json.success) return { type: 'notJson', line };
  const answer = v.safeParse(answerSchema, json.output);
  if (answer.success) return answer.output;
  return { type: 'badField', field: String(answer.issues[0].path?.[0].key), line };
}

function inOneOrder(text: string): string {
  const [type = '', ...words] = text.trim().split(/,?\s+/);
  return [type, ...words.map((word) => parseCard(word) ?? word).toSorted()].join(' ');
}

/** Such as `pass 2C QS AH` for `pass AH 2C QS`, or `Nf3+` for `Nf3`. Reading each of 680 passes would take a second. */
function inOurSpelling(
  { match }: Position,
  texts: readonly string[],
  legal: readonly string[],
): string[] {
  const isReordered = (text: string): boolean =>
    Boolean(policyOf(match.game, text.split(' ')[0] ?? '').anyOrder);
  const keyOf = (text: string): string => (isReordered(text) ? inOneOrder(text) : text);
  const known = new Map(legal.map((text) => [keyOf(text), text]));
  return texts.map((text) => {
    const listed = known.get(keyOf(text));
    if (listed !== undefined) return listed;
    const read = readMove(match, wholeTable(match), text);
    return read.ok ? formatMove(match, read.value) : text;
  });
}

function byText(a: unknown, b: unknown): number {
  return JSON.stringify(a).localeCompare(JSON.stringify(b));
}

export class Comparer {
  /** The fields of `seen`, such as `columns.open`, and whether each was ever compared. */
  readonly #fields = new Map<string, boolean>();
  readonly #unknown = new Set<string>();
  readonly #unordered: readonly string[];
  hasSeenLegal = false;

  constructor(unordered: readonly string[] = []) {
    this.#unordered = unordered;
  }

  get neverCompared(): string[] {
    return [...this.#fields].flatMap(([field, isCompared]) => (isCompared ? [] : field));
  }

  /** The fields that the program gave and the chart does not have. */
  get unknown(): string[] {
    return [...this.#unknown].filter((field) => !this.#fields.has(field));
  }

  compare({ position, illegal }: Step, line: string): Mismatch | undefined {
    const answer = parse(line);
    if ('type' in answer) return answer;
    const { update, frame } = sightOfMatch(position.match);
    const [ours, theirs] = this.#common(frame.seen, answer.seen, []);
    if (Object.keys(Object(ours)).length === 0)
      return { type: 'nothingToCompare', fields: Object.keys(frame.seen) };

    const legal = awaitedMoves(update);
    const given = answer.legal && inOurSpelling(position, answer.legal, legal);
    const chart = { over: update.standing !== null, toMove: frame.mover, seen: Object(ours) };
    const program = { over: answer.over, toMove: answer.toMove, seen: Object(theirs) };
    const sides = {
      chart: { ...chart, legal },
      program: { ...program, legal: given, error: answer.error },
    };
    if (!illegal && answer.error) return { type: 'refused', sides };
    if (illegal && typeof answer.error !== 'string') return { type: 'accepted', sides };
    const difference = differenceOf(chart, program);
    if (difference) return { type: 'differs', sides, difference };

    if (!given) return undefined;
    this.hasSeenLegal = true;
    const lacking = legal.find((move) => !given.includes(move));
    const move = lacking ?? given.find((each) => !legal.includes(each));
    return move === undefined
      ? undefined
      : { type: 'listed', sides, move, isLegal: move === lacking };
  }

  /** Both values, less the fields that only one has, and with lists in one order where it is free. */
  #common(ours: unknown, theirs: unknown, path: readonly string[]): [unknown, unknown] {
    if (Array.isArray(ours) && Array.isArray(theirs)) {
      if (this.#unordered.includes(path.at(-1) ?? ''))
        return [ours.toSorted(byText), theirs.toSorted(byText)];
      const pairs = ours.map((each, index) => this.#common(each, theirs[index], path));
      const given = theirs.map((each, index) => (pairs[index] ? pairs[index][1] : each));
      return [pairs.map(([each]) => each), given];
    }
    if (!isComposite(ours) || !isComposite(theirs) || Array.isArray(ours) || Array.isArray(theirs))
      return [ours, theirs];

    const nameOf = (key: string): string => [...path, key].join('.');
    for (const key of Object.keys(theirs))
      if (!Object.hasOwn(ours, key)) this.#unknown.add(nameOf(key));
    const [kept, given]: [Record<string, unknown>, Record<string, unknown>] = [{}, {}];
    for (const key of Object.keys(ours)) {
      const isGiven = Object.hasOwn(theirs, key);
      this.#fields.set(nameOf(key), isGiven || (this.#fields.get(nameOf(key)) ?? false));
      if (isGiven) [kept[key], given[key]] = this.#common(ours[key], theirs[key], [...path, key]);
    }
    return [kept, given];
  }
}
