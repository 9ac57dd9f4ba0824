import { isOver, isSlow, logOf, type Additions, type MatchRecord } from 'spieltisch/core';
import { START_FEN } from '../fen.ts';
import type { GameResult } from '../setup.ts';
import type { Chess } from '../types.ts';
import { annotatedLine } from './analysis.ts';
import { makeMovetext, tokensOf } from './movetext.ts';
import { addRemarks } from './remarks.ts';
import { addChild, type Node } from './tree.ts';

const LINE_WIDTH = 79;
const SECONDS_PER_MINUTE = 60;
const SECONDS_PER_DAY = 86_400;
const UNKNOWN_DATE = '????.??.??';
/** These no longer hold once a game has been played on. */
const ABOUT_THE_END = /^(?:Termination|End(?:Date|Time)|CurrentPosition|\w+RatingDiff)$/i;

/** These come from the game itself. Any other tag of an imported file is kept as it was. */
export const OWN_TAGS = ['White', 'Black', 'Result', 'SetUp', 'FEN', 'PlyCount'];

function tagLine([name, value]: readonly [string, string]): string {
  const escaped = value.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ').replace(/["\\]/g, '\\$&');
  return `[${name} "${escaped}"]`;
}

/** Such as 2026.03.01, with question marks for what is not known. */
function standardDate(text: string): string | undefined {
  const [, year, month = '??', day = '??'] =
    /^(\d{4}|\?{4})(?:[./-](\d\d?|\?\?)(?:[./-](\d\d?|\?\?))?)?$/.exec(text.trim()) ?? [];
  return year && [year, month.padStart(2, '0'), day.padStart(2, '0')].join('.');
}

/** A game that has reached the limit of moves is drawn, though its chart has no result. */
function resultOf(match: MatchRecord<Chess>): GameResult {
  const { result } = match.snapshot.context;
  return result === '*' && isOver(match) ? '1/2-1/2' : result;
}

function tagsOf(match: MatchRecord<Chess>, day: string | undefined): [string, string][] {
  const { setup, snapshot } = match;
  const result = resultOf(match);
  const { players, fen = START_FEN, clock, imported } = setup;
  const { ending, record, ply } = snapshot.context;
  // The standard wants these seven first, in this order, and the others by name.
  const roster = new Map([
    ['Event', '?'],
    ['Site', '?'],
    ['Date', (!imported && standardDate(day ?? '')) || UNKNOWN_DATE],
    ['Round', imported ? '?' : '-'],
    ['White', players[0]?.name ?? '?'],
    ['Black', players[1]?.name ?? '?'],
    ['Result', result],
  ]);
  const others = new Map<string, string>();
  const isAsImported = record?.plies === ply.count && record.result === result;
  for (const [given, value] of imported?.tags ?? []) {
    const name =
      [...roster.keys()].find((own) => own.toLowerCase() === given.toLowerCase()) ??
      given.replaceAll('-', '_').replace(/^_/, 'X_');
    if (OWN_TAGS.includes(name) || (!isAsImported && ABOUT_THE_END.test(name))) continue;
    if (name !== 'Date') (roster.has(name) ? roster : others).set(name, value);
    else if (standardDate(value)) roster.set(name, standardDate(value) ?? value);
    else others.set('DateAsWritten', value);
  }
  if (fen !== START_FEN) others.set('SetUp', '1').set('FEN', fen);
  if (isSlow(clock)) others.set('TimeControl', `1/${Math.round(clock.days * SECONDS_PER_DAY)}`);
  else if (clock) {
    const increment = Math.round(clock.increment);
    others.set('TimeControl', `${Math.round(clock.minutes * SECONDS_PER_MINUTE)}+${increment}`);
  }
  if (ending === 'timeout') others.set('Termination', 'time forfeit');
  if (!ending && result !== '*') others.set('Termination', 'adjudication');
  return [...roster, ...[...others].toSorted(([a], [b]) => (a < b ? -1 : 1))];
}

function wrap(tokens: readonly string[]): string[] {
  const lines: string[] = [];
  for (const token of tokens) {
    const last = lines.at(-1);
    if (last === undefined || last.length + 1 + token.length > LINE_WIDTH) lines.push(token);
    else lines[lines.length - 1] = `${last} ${token}`;
  }
  return lines;
}

/**
 * Lines that go on from the game's end must not count as played. They become a variation that
 * repeats the last move. Before the first move there is none to repeat.
 */
function moveContinuationToVariation(end: Node, result: string): void {
  const { parent, children } = end;
  if (children.length === 0) return;
  if (parent) addChild(parent, end.san).children = children;
  else if (result === '*') return;
  else end.comments.push(makeMovetext({ ...end, comments: [] }).replaceAll(/[{}]/g, ''));
  end.children = [];
}

export function writePgn(
  match: MatchRecord<Chess>,
  { day, analysis, review }: Additions<Chess> = {},
): string {
  const result = resultOf(match);
  const line = annotatedLine(logOf(match), analysis);
  if (review) addRemarks(line, review);
  moveContinuationToVariation(line.at(-1) ?? line[0], result);
  // A line that begins with % is skipped by every reader.
  const lines = wrap([...tokensOf(line[0]), result]).map((text) => text.replace(/^%/, ' %'));
  return [...tagsOf(match, day).map(tagLine), '', ...lines, '', ''].join('\n');
}
