import { Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Kartentreppe } from '../../../../machines/kartentreppe/game.ts';
import {
  awaitsSecondGame,
  matchLeader,
  matchTotals,
} from '../../../../machines/kartentreppe/rematch.ts';
import { SEATS } from '../../../../machines/kartentreppe/rules.ts';
import { CardSpread } from '../../../ui/Card.tsx';
import { Result, type Ending } from '../../../ui/Result.tsx';
import { useText } from '../../../ui/settings.ts';
import type { BoardProps } from '../../../table/page.ts';
import { boardWords } from '../messages/board.ts';
import { endings } from '../messages/log.ts';
import styles from './Account.module.css';
import { Account } from './Account.tsx';

type EndProps = Pick<BoardProps<Kartentreppe>, 'seen' | 'players'> & { readonly ending: Ending };

export function End({ seen, players, ending }: EndProps): ReactNode {
  const reasons = useText(endings);
  const words = useText(boardWords).match;
  const reason = [seen.ending && reasons[seen.ending], awaitsSecondGame(seen) && words.afterFirst];
  const isMatchOver = seen.match !== undefined && !awaitsSecondGame(seen);
  const winner = isMatchOver ? matchLeader(seen) : seen.winner;
  const verdict = winner === null ? words.tied : words.wins(players[winner]?.name ?? '');
  return (
    <Result
      ending={isMatchOver ? { ...ending, verdict } : ending}
      reason={reason.filter(Boolean).join(' ')}
    >
      <div className={styles.players}>
        {(winner === 1 ? SEATS.toReversed() : SEATS).map((side) => (
          <section key={side} className={styles.player}>
            <h3>
              {winner === side && <Crown aria-hidden />}
              <span className="ellipsis">{players[side]?.name}</span>
              <span>
                {seen.match?.game === 2 && (
                  <small>{`${seen.match.carried[side]} + ${seen.scores[side]} = `}</small>
                )}
                {matchTotals(seen)[side]}
              </span>
            </h3>
            <CardSpread cards={seen.collected[side]} />
            <Account seen={seen} side={side} />
          </section>
        ))}
      </div>
    </Result>
  );
}
