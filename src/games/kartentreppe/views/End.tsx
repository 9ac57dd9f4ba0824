import { Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Kartentreppe } from '../../../../machines/kartentreppe/game.ts';
import { SEATS } from '../../../../machines/kartentreppe/rules.ts';
import { CardSpread } from '../../../ui/Card.tsx';
import { Result, type Ending } from '../../../ui/Result.tsx';
import { useText } from '../../../ui/settings.ts';
import type { BoardProps } from '../../page.ts';
import { endings } from '../messages/log.ts';
import styles from './Account.module.css';
import { Account } from './Account.tsx';

type EndProps = Pick<BoardProps<Kartentreppe>, 'seen' | 'players'> & { readonly ending: Ending };

export function End({ seen, players, ending }: EndProps): ReactNode {
  const reasons = useText(endings);
  return (
    <Result ending={ending} reason={seen.ending ? reasons[seen.ending] : ''}>
      {SEATS.map((side) => (
        <section key={side} className={styles.player}>
          <h3>
            {seen.winner === side && <Crown aria-hidden />}
            <span className="ellipsis">{players[side]?.name}</span>
            <span>{seen.scores[side]}</span>
          </h3>
          <CardSpread cards={seen.collected[side]} />
          <Account seen={seen} side={side} />
        </section>
      ))}
    </Result>
  );
}
