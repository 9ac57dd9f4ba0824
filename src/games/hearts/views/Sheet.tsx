import { Moon } from 'lucide-react';
import type { ReactNode } from 'react';
import { OutMark, Person, Scroller, useText } from 'spieltisch/react';
import type { Observation } from '../../../../machines/hearts/observation.ts';
import { isMoonOf } from '../../../../machines/hearts/rules.ts';
import { boardWords } from '../messages/board.ts';
import styles from './hearts.module.css';

interface SheetProps {
  readonly seen: Observation;
  /** Once the game is over. */
  readonly ranks?: readonly number[];
  readonly forfeited?: readonly number[];
}

export function Sheet({ seen: { sheet, scores }, ranks, forfeited }: SheetProps): ReactNode {
  const words = useText(boardWords);
  const moon = <Moon role="img" aria-label={words.moon} />;
  return (
    <Scroller className={styles.sheet} label={words.sheet}>
      <table>
        <thead>
          <tr>
            <th>{words.hand}</th>
            {scores.map((_, seat) => (
              <th key={seat}>
                <Person seat={seat} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sheet.map((scored, number) => (
            <tr key={number}>
              <th scope="row">{number + 1}</th>
              {scored.map((points, seat) => (
                <td key={seat}>{isMoonOf(seat, scored) ? moon : points}</td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{words.total}</th>
            {scores.map((score, seat) => (
              <td
                key={seat}
                data-best={(ranks ? ranks[seat] === 1 : score === Math.min(...scores)) || undefined}
              >
                {score}
                {ranks && (
                  <small>
                    {ranks[seat]}. <OutMark forfeited={forfeited} seat={seat} />
                  </small>
                )}
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
    </Scroller>
  );
}
