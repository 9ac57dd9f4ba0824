import { Fragment, type ReactElement } from 'react';
import { printable } from '../../../text/printable.ts';
import type { GameRecord } from '../../arena/schedule.ts';
import { tournamentWords as words } from '../../messages/tournament.ts';
import { saveName } from '../Folder.ts';
import type { Results } from '../results.ts';

interface Props {
  readonly results: Results;
}

/** For each player. Its list of games has all that it forfeited. */
const MOST_REASONS = 10;

export function ForfeitList({ results: { rows, names, planned } }: Props): ReactElement | null {
  const offenders = rows.filter(({ forfeits }) => forfeits.length > 0);
  if (offenders.length === 0) return null;
  return (
    <>
      <h2>{words.columns.forfeits}</h2>
      {offenders.map(({ entrant, forfeits }) => (
        <Fragment key={entrant}>
          <h3>{names[entrant]}</h3>
          <ul>
            {forfeits.slice(0, MOST_REASONS).map(({ reason, printed, games }) => (
              <li key={reason}>
                <a href={saveName(games[0] ?? 0, planned)} download>
                  {words.times(games.length, (games[0] ?? 0) + 1)}
                </a>{' '}
                {printable(reason)}
                {printed.trim() && (
                  <pre>{printed.trim().split(/\r?\n/).map(printable).join('\n')}</pre>
                )}
              </li>
            ))}
            {forfeits.length > MOST_REASONS && (
              <li>{words.moreReasons(forfeits.length - MOST_REASONS)}</li>
            )}
          </ul>
        </Fragment>
      ))}
    </>
  );
}

function outcomeFor(entrant: number, { parts }: GameRecord): keyof typeof words.outcomes {
  const own = parts.find((part) => part.entrant === entrant);
  if (own?.foul) return 'forfeited';
  if (parts.length === 1) return 'played';
  if (own?.rank !== 1) return 'lost';
  return parts.filter(({ rank }) => rank === 1).length > 1 ? 'tied' : 'won';
}

/** One player's games, by whom they were against. */
function gamesOf(entrant: number, { records, names }: Results): [string, GameRecord[]][] {
  const byOpponents = new Map<string, GameRecord[]>();
  for (const record of records) {
    const others = record.parts.filter((part) => part.entrant !== entrant);
    if (others.length === record.parts.length) continue;
    const key = others
      .map((other) => names[other.entrant] ?? '')
      .toSorted()
      .join(', ');
    byOpponents.set(key, [...(byOpponents.get(key) ?? []), record]);
  }
  return [...byOpponents].toSorted(([one], [other]) => one.localeCompare(other));
}

export function GameList({ results }: Props): ReactElement {
  return (
    <section className="games">
      <h2>{words.columns.games}</h2>
      <p className="note">{words.gamesLegend}</p>
      {results.rows.map(({ entrant }) => (
        <details key={entrant}>
          <summary>{results.names[entrant]}</summary>
          {gamesOf(entrant, results).map(([opponents, records]) => (
            <p key={opponents}>
              {opponents && <span>{words.against(opponents)}</span>}
              {records.map((record) => (
                <a key={record.number} href={saveName(record.number, results.planned)} download>
                  {record.number + 1} {words.outcomes[outcomeFor(entrant, record)]}
                </a>
              ))}
            </p>
          ))}
        </details>
      ))}
    </section>
  );
}
