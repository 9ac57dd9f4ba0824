import { MARK_SIGNS, type Remark } from '../../core/files.ts';
import { annotate, tokensOf, treeOf, type Node } from './tree.ts';
import { logOf, type Match } from '../../core/match.ts';
import { START_FEN } from '../fen.ts';
import type { Chess } from '../game.ts';
import { lineOf, notesOf } from '../log.ts';

const LINE_WIDTH = 79;
const SECONDS_PER_MINUTE = 60;
const UNKNOWN_DATE = '????.??.??';
/** These no longer hold once a game has been played on. */
const ABOUT_THE_END = /^(?:Termination|End(?:Date|Time)|CurrentPosition|\w+RatingDiff)$/i;
/** A move has one mark at most, and the first six numbers are those. */
const LAST_MOVE_NAG = 6;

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

function tagsOf({ setup, snapshot }: Match<Chess>, day: string | undefined): [string, string][] {
  const { players, fen = START_FEN, clock, imported } = setup;
  const { result, ending, record, ply } = snapshot.context;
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
  if (clock) {
    const increment = Math.round(clock.increment);
    others.set('TimeControl', `${Math.round(clock.minutes * SECONDS_PER_MINUTE)}+${increment}`);
  }
  if (ending === 'timeout') others.set('Termination', 'time forfeit');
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

function textOf(tags: readonly [string, string][], root: Node, result: string): string {
  // A line that begins with % is skipped by every reader.
  const lines = wrap([...tokensOf(root), result]).map((line) => line.replace(/^%/, ' %'));
  return [...tags.map(tagLine), '', ...lines, '', ''].join('\n');
}

export function writePgn(
  match: Match<Chess>,
  day: string | undefined,
  remarks: readonly Remark<Chess>[] = [],
): string {
  const log = logOf(match);
  const sans = lineOf(log).map(({ move }) => move.san);
  const line = treeOf(match.setup.fen ?? START_FEN, sans, notesOf(log));
  for (const { before, mark, text, better } of remarks) {
    const node = line[before.context.ply.count + 1];
    if (node)
      annotate(
        node,
        `${node.nags.some((nag) => nag <= LAST_MOVE_NAG) ? '' : MARK_SIGNS[mark]} {${text}} (${better.join(' ')})`,
      );
  }
  return textOf(tagsOf(match, day), line[0], match.snapshot.context.result);
}

/** For a tree of moves that is nobody's game. */
export function writeAnalysis(root: Node): string {
  const roster = Object.entries({
    Event: '?',
    Site: '?',
    Date: UNKNOWN_DATE,
    Round: '?',
    White: '?',
    Black: '?',
    Result: '*',
  });
  const start = root.fen === START_FEN ? [] : Object.entries({ FEN: root.fen, SetUp: '1' });
  return textOf([...roster, ...start], root, '*');
}
