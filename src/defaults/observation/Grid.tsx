import { createContext, use, type ReactNode } from 'react';
import { kitWords } from '../../kit/messages.ts';
import { pressProps } from '../../ui/press.ts';
import { useLanguage, useText } from '../../ui/settings.ts';
import { Avatar, Disc, Names } from '../../ui/Avatar.tsx';
import { defaultWords } from '../messages.ts';
import { AnyCard } from './Cards.tsx';
import styles from './Grid.module.css';
import type { Plain } from './shape.ts';
import { Word } from './Word.tsx';
import { sayPlain } from './wording.ts';

export type Rows = readonly (readonly Plain[])[];

/** A cell that stands for a move, or a part of one. */
export interface Target {
  readonly name: string;
  /** A whole column may stand for one move. The keyboard stops at only one of its cells. */
  readonly isStop: boolean;
  /** Whether it answers what is asked next. */
  readonly isNext: boolean;
  /** The one cell that the Tab key reaches. */
  readonly isEntry: boolean;
  readonly isChosen: boolean;
  readonly isHinted: boolean;
  choose(this: void): void;
}

export interface Targets {
  /** The grid that the moves speak of. */
  readonly rows: Rows;
  /** Whether no move has a field that needs buttons. */
  readonly areAll: boolean;
  at(row: number, column: number): Target | undefined;
}

export const GridTargets = createContext<Targets | undefined>(undefined);

const COLOURS = ['red', 'blue', 'yellow', 'purple', 'green', 'white', 'black'];

function Piece({ value }: { readonly value: Plain }): ReactNode {
  const said = sayPlain(value, use(Names), useLanguage());
  const { empty } = useText(defaultWords);
  if (value.kind === 'card') return <AnyCard value={value} />;
  if (value.kind === 'nothing') return <span className="sr-only">{empty}</span>;
  if (said === '0') return <span className={styles.zero}>{said}</span>;

  const colour = COLOURS.find((name) => name === said.toLowerCase());
  const isMark = /^\w$/.test(said);
  if (value.kind !== 'seat' && !colour && !isMark) return <Word value={value} />;
  return (
    <span role="img" aria-label={said} className={styles.piece}>
      {value.kind === 'seat' ? (
        <Avatar seat={value.seat} />
      ) : (
        <Disc tint={colour ?? said.charCodeAt(0)}>{said.charAt(0)}</Disc>
      )}
    </span>
  );
}

function CellButton({
  name,
  isStop,
  isNext,
  isEntry,
  isChosen,
  isHinted,
  choose,
}: Target): ReactNode {
  const { hinted } = useText(kitWords);
  return (
    <button
      type="button"
      tabIndex={isEntry ? 0 : -1}
      aria-hidden={!isStop}
      aria-label={isHinted ? `${name}, ${hinted}` : name}
      aria-pressed={isChosen}
      data-lit={isNext || undefined}
      data-hinted={isHinted || undefined}
      {...pressProps({ onTap: choose })}
    />
  );
}

export function Grid({ rows, label }: { readonly rows: Rows; readonly label: string }): ReactNode {
  const words = useText(defaultWords);
  const targets = use(GridTargets);
  return (
    <table className={styles.grid} aria-label={label || words.table}>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, column) => {
              const target = targets?.rows === rows ? targets.at(row, column) : undefined;
              return (
                <td key={column}>
                  <Piece value={cell} />
                  {target && <CellButton {...target} />}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
