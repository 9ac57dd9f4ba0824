import type { Rows, Targets } from '../observation/Grid.tsx';
import { labelOf, suggests } from '../observation/keys.ts';
import type { Field } from '../observation/shape.ts';
import { follow, includes, TYPE, type Route, type Step } from './steps.ts';
import type { MoveChoice } from './useChoice.ts';

// Lets a tap on a grid choose a move whose fields are a `row` and a `column`, a `column`, or a `cell`.

type Cell = readonly [row: number, column: number];

function numberFor(steps: readonly Step[], clue: 'row' | 'column' | 'cell'): number | undefined {
  const value = steps.find(({ field }) => suggests(field, clue))?.value;
  return typeof value === 'number' ? value : undefined;
}

/** The cells that a move names, if its numbers count from `first`. */
function cellsOf({ fields }: Route, rows: Rows, first: number): Cell[] {
  const steps = fields.flat();
  const [row, column, cell] = (['row', 'column', 'cell'] as const).map((clue) =>
    numberFor(steps, clue),
  );
  const width = rows[0]?.length ?? 0;
  if (steps.length === 2 && row !== undefined && column !== undefined) {
    return [[row - first, column - first]];
  }
  if (steps.length !== 1) return [];
  if (column !== undefined) return rows.map((_, each) => [each, column - first]);
  return cell === undefined ? [] : [[Math.floor((cell - first) / width), (cell - first) % width]];
}

/** Whether the moves count from 0 or from 1. Only one may keep them on the grid, or on free cells. */
export function firstNumber(routes: readonly Route[], rows: Rows): number | undefined {
  const named = (first: number): Cell[][] =>
    routes.map((route) => cellsOf(route, rows, first)).filter((cells) => cells.length > 0);
  const kindAt = ([row, column]: Cell): string | undefined => rows[row]?.[column]?.kind;
  const onGrid = [0, 1].filter((first) => named(first).flat().every(kindAt));
  const onFree = onGrid.filter((first) =>
    named(first).every((cells) => cells.some((cell) => kindAt(cell) === 'nothing')),
  );
  return [onGrid, onFree].find((left) => left.length === 1)?.[0];
}

/** Whether the moves name each empty cell and no other, as shots do on the opponent's sea. */
function areFreeCells(routes: readonly Route[], rows: Rows): boolean {
  const first = firstNumber(routes, rows) ?? 0;
  const named = new Set(routes.flatMap((route) => cellsOf(route, rows, first)).map(String));
  return rows.every((cells, row) =>
    cells.every(({ kind }, column) => named.has([row, column].join()) === (kind === 'nothing')),
  );
}

export function targetsOf(fields: readonly Field[], choice: MoveChoice): Targets | undefined {
  const grids = fields.flatMap(({ shape }) => (shape.kind === 'grid' ? [shape.rows] : []));
  const [rows, ...others] =
    grids.length > 1 ? grids.filter((grid) => areFreeCells(choice.routes, grid)) : grids;
  if (!rows || others.length > 0) return undefined;
  const first = firstNumber(choice.routes, rows);
  if (first === undefined) return undefined;

  const isTaken = (steps: readonly Step[]): boolean =>
    steps.every((step) => includes(choice.steps, step));
  const cells = choice.routes.flatMap((route) =>
    cellsOf(route, rows, first).map((cell, place) => ({
      key: cell.join(),
      steps: route.fields.flat(),
      isStop: place === 0,
    })),
  );
  const entry = cells.find(({ steps }) => isTaken(steps)) ?? cells[0];
  const byKey = new Map(cells.map((cell) => [cell.key, cell]));

  /** A type that was chosen before stays, if it can be played there. */
  function choose(steps: readonly Step[]): void {
    const typed = [...choice.steps.filter(({ field }) => field === TYPE), ...steps];
    choice.set(follow(choice.routes, typed).length > 0 ? typed : steps);
  }

  return {
    rows,
    areAll: choice.routes.every(
      (route) => route.fields.length === 0 || cellsOf(route, rows, first).length > 0,
    ),
    at(row, column) {
      const cell = byKey.get([row, column].join());
      if (!cell) return undefined;
      const { key, steps, isStop } = cell;
      return {
        name: steps.map(({ field, value }) => `${labelOf(field)} ${String(value)}`).join(', '),
        isStop,
        isNext: isStop && steps[0]?.field === choice.next,
        isEntry: key === entry?.key,
        isChosen: isTaken(steps),
        isHinted: steps.every((step) => includes(choice.hinted, step)),
        choose: () => (isTaken(steps) ? choice.set([]) : choose(steps)),
      };
    },
  };
}
