import type { ReactNode } from 'react';
import { formats, type Save } from 'spieltisch/core';
import { Note, Person, useText } from 'spieltisch/react';
import { toChips, toTenths } from '../../../../machines/blackjack/chips.ts';
import type { Entry } from '../../../../machines/blackjack/log.ts';
import type { TableRules } from '../../../../machines/blackjack/setup.ts';
import { coachWords } from '../messages/coach.ts';
import styles from '../views/End.module.css';
import { useCostsOfMistakes, useStrategy } from './workers.ts';

interface LuckAndPlayProps {
  readonly rules: TableRules;
  readonly save: Save | undefined;
  readonly log: readonly Entry[];
  readonly people: readonly {
    readonly seat: number;
    readonly net: number;
  }[];
}

const rounded = (chips: number): number => toChips(toTenths(chips));

/** Splits each person's result into three parts that add up to it. */
export function LuckAndPlay({ rules, save, log, people }: LuckAndPlayProps): ReactNode {
  const words = useText(coachWords);
  const { signed } = useText(formats);
  const strategy = useStrategy(rules);
  const costs = useCostsOfMistakes(save);
  if (typeof strategy === 'string') return <Note>{words[strategy]}</Note>;
  if (typeof costs === 'string') return <Note>{words[costs]}</Note>;

  const played = log.slice(
    0,
    log.findLastIndex(({ type }) => type === 'settled'),
  );
  const rows = people.map(({ seat, net }) => {
    const wagered = played.reduce(
      (sum, entry) => sum + (entry.type === 'bet' && entry.seat === seat ? entry.chips : 0),
      0,
    );
    const [play, house] = [rounded(-(costs[seat] ?? 0)), rounded(wagered * strategy.edge)];
    return { seat, parts: Object.entries({ play, house, luck: net - play - house }) };
  });
  return (
    <>
      <table className={styles.luck} aria-label={words.luckAndPlay}>
        <thead>
          <tr>
            <th>
              <span className="sr-only">{words.luckAndPlay}</span>
            </th>
            {Object.values(words.columns).map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ seat, parts }) => (
            <tr key={seat}>
              <th scope="row">
                <Person seat={seat} />
              </th>
              {parts.map(([part, chips]) => (
                <td key={part}>{signed(chips)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <Note>{words.luckNote}</Note>
    </>
  );
}
