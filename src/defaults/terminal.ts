import type { LegalMove } from '../../machines/core/question.ts';
import type { Scene } from '../../machines/core/words.ts';
import { CARD_WIDTH, drawCard } from '../text/terminal-cards.ts';
import { labelOf, suggests, withoutSeat } from './observation/keys.ts';
import { isPlain, readFields, type Field, type Plain, type Shape } from './observation/shape.ts';
import { sayPlain } from './observation/wording.ts';
import { routesTo } from './picker/steps.ts';
import { firstNumber } from './picker/targets.ts';

// The terminal's picture of a game that has none of its own.

type SceneWithMoves = Scene & { readonly legal?: readonly LegalMove[] };

const DIM = '2';
const INDENT = '  ';
/** With the indent, so many cards fit 80 columns. */
const CARDS_IN_A_ROW = 13;
const LONGEST_LINE = 60;
const EMPTY_CELL = '·';
const ATTRIBUTES = new RegExp(`${String.fromCodePoint(0x1b)}\\[[\\d;]*m`, 'g');

function widthOf(text: string): number {
  return Array.from(text.replace(ATTRIBUTES, '')).length;
}

function drawPlain(value: Plain, { names, language, paint }: SceneWithMoves): string {
  if (value.kind === 'card') return drawCard(value.card, paint);
  return value.kind === 'nothing' ? '–' : sayPlain(value, names, language);
}

/** A place without a card, or a joker, is as wide as a card. */
function drawAsCard(value: Plain, scene: SceneWithMoves): string {
  if (value.kind === 'card') return drawPlain(value, scene);
  const text = value.kind === 'nothing' ? '' : drawPlain(value, scene);
  return `[${text.padStart(CARD_WIDTH - '[]'.length)}]`;
}

function codeOf(value: Plain, scene: SceneWithMoves): string {
  const code = value.kind === 'card' ? (value.card ?? '') : '';
  return ` ${code}`.padEnd(widthOf(drawAsCard(value, scene)));
}

/** Beneath each card of the viewer's hand stands the code to type for it. */
function drawCards(cards: readonly Plain[], scene: SceneWithMoves, hasCodes: boolean): string[] {
  if (cards.length === 0) return ['–'];
  const rows = Array.from({ length: Math.ceil(cards.length / CARDS_IN_A_ROW) }, (_, row) =>
    cards.slice(row * CARDS_IN_A_ROW, (row + 1) * CARDS_IN_A_ROW),
  );
  return rows.flatMap((row) => {
    const faces = row.map((card) => drawAsCard(card, scene)).join(' ');
    const codes = row.map((card) => codeOf(card, scene)).join(' ');
    return hasCodes && codes.trim() ? [faces, codes.trimEnd()] : [faces];
  });
}

/** A seat's piece is its player's initial, or the seat's number if two initials are the same. */
function drawCell(cell: Plain, scene: SceneWithMoves): string {
  if (cell.kind === 'nothing') return EMPTY_CELL;
  if (cell.kind !== 'seat') return drawPlain(cell, scene);
  const initials = scene.names.map((name) => Array.from(name)[0]?.toUpperCase());
  const areDistinct = new Set(initials).size === initials.length;
  return (areDistinct ? initials[cell.seat] : undefined) ?? String(cell.seat);
}

/** Its columns and rows are numbered where the moves name them, and as those count. */
function drawGrid(rows: readonly (readonly Plain[])[], scene: SceneWithMoves): string[] {
  const { legal = [], paint } = scene;
  const first = firstNumber(routesTo(legal), rows);
  const numbers = (clue: 'row' | 'column', line: readonly unknown[] = []): string[] =>
    first !== undefined && legal.flatMap(Object.keys).some((key) => suggests(key, clue))
      ? line.map((_, place) => paint(DIM, String(first + place)))
      : [];
  const [top, side] = [numbers('column', rows[0]), numbers('row', rows)];
  const cells = rows.map((row, place) =>
    side.slice(place, place + 1).concat(row.map((cell) => drawCell(cell, scene))),
  );
  if (top.length > 0) cells.unshift(side.length > 0 ? ['', ...top] : top);
  const width = Math.max(...cells.flat().map(widthOf));
  return cells.map((row) => row.map((cell) => ' '.repeat(width - widthOf(cell)) + cell).join(' '));
}

/** One short line follows its label. Anything else goes beneath it. */
function labelled(label: string, lines: readonly string[]): string[] {
  const [first = ''] = lines;
  if (label === '') return [...lines];
  if (lines.length === 1 && widthOf(first) <= LONGEST_LINE) return [`${label}: ${first}`];
  return [`${label}:`, ...lines.map((line) => INDENT + line)];
}

/** Parts of one line each share a line while it stays short. */
function joined(parts: readonly string[][], separator: string): string[] {
  const line = parts.flat().join(separator);
  const fits = parts.every((part) => part.length === 1) && widthOf(line) <= LONGEST_LINE;
  return fits ? [line] : parts.flat();
}

function drawRecord(fields: readonly Field[], scene: SceneWithMoves): string[] {
  const who = fields.find(({ key, shape }) => key === 'seat' && isPlain(shape));
  const [what, ...more] = fields.filter((field) => field !== who);
  if (who?.shape.kind === 'seat' && what && more.length === 0 && suggests(what.key, 'cards')) {
    return labelled(drawPlain(who.shape, scene), drawShape(what.shape, scene));
  }
  return joined(
    fields.map((field) => drawField(field, scene)),
    ', ',
  );
}

function drawList(items: readonly Shape[], scene: SceneWithMoves): string[] {
  const parts = items.map((item) => drawShape(item, scene));
  return parts.flatMap((lines) => lines.map((line, place) => (place === 0 ? '- ' : INDENT) + line));
}

function drawShape(shape: Shape, scene: SceneWithMoves, hasCodes = false): string[] {
  switch (shape.kind) {
    case 'pile':
      return [String(shape.count)];
    case 'cards':
      return drawCards(shape.items, scene, hasCodes);
    case 'values':
      return [shape.items.map((item) => drawPlain(item, scene)).join(', ')];
    case 'grid':
      return drawGrid(shape.rows, scene);
    case 'list':
      return drawList(shape.items, scene);
    case 'bySeat':
      return joined(
        shape.items.map((item, seat) => [[scene.names[seat], ...drawShape(item, scene)].join(' ')]),
        ', ',
      );
    case 'record':
      return drawRecord(shape.fields, scene);
    default:
      return [drawPlain(shape, scene)];
  }
}

function drawField({ key, shape }: Field, scene: SceneWithMoves): string[] {
  const isHand = suggests(key, 'ownHand') || suggests(key, 'allHands');
  const label = labelOf(shape.kind === 'bySeat' ? withoutSeat(key) : key);
  if (shape.kind !== 'bySeat' || shape.items.every(isPlain)) {
    return labelled(label, drawShape(shape, scene, isHand));
  }
  return shape.items.flatMap((item, seat) => {
    const lines = drawShape(item, scene, isHand && seat === scene.viewer);
    return labelled(`${label}, ${scene.names[seat]}`, lines);
  });
}

/** The viewer's hand comes last, next to the prompt. */
export function draw(scene: SceneWithMoves): string[] {
  const isOwnHand = ({ key }: Field): number => Number(suggests(key, 'ownHand'));
  return readFields(scene.seen, scene.names.length)
    .toSorted((a, b) => isOwnHand(a) - isOwnHand(b))
    .flatMap((field) => drawField(field, scene));
}
