import type { Rows, Targets } from '../observation/Grid.tsx';
import { suggests } from '../observation/keys.ts';
import type { Field } from '../observation/shape.ts';
import { includes, type Route, type Step } from './steps.ts';
import type { Choice } from './useChoice.ts';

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
function firstNumber(routes: readonly Route[], rows: Rows): number | undefined {
  const named = (first: number): Cell[][] =>
    routes.map((route) => cellsOf(route, rows, first)).filter((cells) => cells.length > 0);
  const kindAt = ([row, column]: Cell): string | undefined => rows[row]?.[column]?.kind;
  const onGrid = [0, 1].filter((first) => named(first).flat().every(kindAt));
  const onFree = onGrid.filter((first) =>
    named(first).every((cells) => cells.some((cell) => kindAt(cell) === 'nothing')),
  );
  return [onGrid, onFree].find((left) => left.length === 1)?.[0];
}

export function targetsOf(fields: readonly Field[], choice: Choice): Targets | undefined {
  const [rows, ...others] = fields.flatMap(({ shape }) =>
    shape.kind === 'grid' ? [shape.rows] : [],
  );
  if (!rows || others.length > 0) return undefined;
  const first = firstNumber(choice.routes, rows);
  if (first === undefined) return undefined;

  const stepsByCell = new Map(
    choice.routes.flatMap((route) =>
      cellsOf(route, rows, first).map((cell) => [cell.join(), route.fields.flat()] as const),
    ),
  );
  return {
    rows,
    at(row, column) {
      const steps = stepsByCell.get([row, column].join());
      if (!steps) return undefined;
      const isChosen = steps.every((step) => includes(choice.steps, step));
      return {
        isChosen,
        isHinted: steps.every((step) => includes(choice.hinted, step)),
        choose: () => choice.set(isChosen ? [] : steps),
      };
    },
  };
}
