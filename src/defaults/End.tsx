import { Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import { kitWords } from '../kit/messages.ts';
import type { BoardProps } from '../table/page.ts';
import { formats } from '../text/format.ts';
import { Result } from '../ui/Result.tsx';
import { useText } from '../ui/settings.ts';
import { Person } from '../ui/Avatar.tsx';
import styles from './End.module.css';
import { defaultWords } from './messages.ts';
import { OutMark } from './Players.tsx';

type GameOverProps = Pick<BoardProps, 'ending' | 'standing' | 'players' | 'forfeited'> & {
  /** The last position, beside the places. */
  readonly children?: ReactNode;
};

/** The verdict, each player's place and score, and the next steps. Nothing while the game runs. */
export function GameOver({ ending, standing, forfeited, children }: GameOverProps): ReactNode {
  const words = useText(defaultWords);
  const { score: scoreLabel } = useText(kitWords);
  const { number } = useText(formats);
  if (!ending || !standing) return null;
  const places = standing.ranks
    .map((rank, seat) => ({ rank, seat, score: standing.scores[seat] ?? 0 }))
    .toSorted((a, b) => a.rank - b.rank);
  const hasLoser = places.some(({ rank }) => rank > 1);
  return (
    <Result ending={ending} reason={words.finalScores}>
      <div className={styles.end}>
        <table className={styles.places}>
          <thead className="sr-only">
            <tr>
              <th>{words.place}</th>
              <th>{words.player}</th>
              <th>{scoreLabel}</th>
            </tr>
          </thead>
          <tbody>
            {places.map(({ rank, seat, score }) => (
              <tr key={seat} data-first={(hasLoser && rank === 1) || undefined}>
                <td>{places.length > 1 && `${rank}.`}</td>
                <th scope="row">
                  <div>
                    <Person seat={seat} />
                    <OutMark forfeited={forfeited} seat={seat} />
                    {hasLoser && rank === 1 && <Crown aria-hidden />}
                  </div>
                </th>
                <td>{number(score)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {children && <div className={styles.position}>{children}</div>}
      </div>
    </Result>
  );
}
