import type { ReactElement, ReactNode } from 'react';
import { tournamentWords as words } from '../../messages/tournament.ts';
import { columnsOf, percentOf, type Column, type Results } from '../results.ts';

interface Props {
  readonly results: Results;
}

const EVEN = 0.5;
/** The opacity of a cell's colour where one side won every game. */
const DEEPEST_TINT = 0.5;

function Scrolling(props: { readonly label: string; readonly children: ReactNode }): ReactElement {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- A keyboard must reach what scrolls.
    <section className="scrolling" aria-label={props.label} tabIndex={0}>
      {props.children}
    </section>
  );
}

function classOf({ isText, isInterval }: Column): string | undefined {
  if (isText) return 'name';
  return isInterval ? 'note' : undefined;
}

export function Standings({ results: { names, rows } }: Props): ReactElement {
  const columns = [...columnsOf(names).entries()];
  return (
    <Scrolling label={words.standings}>
      <table>
        <thead>
          <tr>
            {columns.map(([key, column]) => (
              <th key={key} className={classOf(column)}>
                {column.heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.entrant}>
              {columns.map(([key, column]) => (
                <td key={key} className={classOf(column)}>
                  {column.cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scrolling>
  );
}

function tintOf(ahead = EVEN): string {
  const opacity = (DEEPEST_TINT * Math.abs(ahead - EVEN)) / EVEN;
  return `rgb(var(${ahead > EVEN ? '--ahead' : '--behind'}) / ${opacity.toFixed(2)})`;
}

export function CrossTable({ results: { names, rows } }: Props): ReactElement {
  return (
    <Scrolling label={words.whoBeatWhom}>
      <table className="cross">
        <thead>
          <tr>
            <th className="name">{words.columns.player}</th>
            {rows.map(({ entrant }, index) => (
              <th key={entrant} title={names[entrant]}>
                {index + 1}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ entrant, against }, index) => (
            <tr key={entrant}>
              <th scope="row" className="name">
                <span className="note">{index + 1}</span> {names[entrant]}
              </th>
              {rows.map(({ entrant: other }) => (
                <td key={other} style={{ background: tintOf(against[other]) }}>
                  {percentOf(against[other])}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scrolling>
  );
}
