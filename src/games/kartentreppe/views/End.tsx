import { Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Card, Fan, Person, Result, useText, type BoardProps, type Ending } from 'spieltisch/react';
import { endings, verdictWords } from '../../../../machines/kartentreppe/messages/log.ts';
import { awaitsSecondGame, SEATS, totalsOf } from '../../../../machines/kartentreppe/rules.ts';
import type { Kartentreppe } from '../../../../machines/kartentreppe/types.ts';
import { boardWords } from '../messages/board.ts';
import styles from './End.module.css';
import { Breakdown } from './Breakdown.tsx';

type EndProps = Pick<BoardProps<Kartentreppe>, 'seen' | 'players' | 'log'> & {
  readonly ending: Ending;
};

export function End({ seen, players, log, ending }: EndProps): ReactNode {
  const reasons = useText(endings);
  const words = useText(boardWords).match;
  const reason = [seen.ending && reasons[seen.ending], awaitsSecondGame(seen) && words.afterFirst];
  const { winner = null, match } = log.findLast((entry) => entry.type === 'ended') ?? {};
  const verdicts = useText(verdictWords)[match ?? 'single'];
  const verdict = winner === null ? verdicts.level : verdicts.ahead(players[winner]?.name ?? '');
  return (
    <Result
      ending={{ ...ending, verdict: match ? verdict : ending.verdict }}
      reason={reason.filter(Boolean).join(' ')}
    >
      <div className={styles.players}>
        {(winner === 1 ? SEATS.toReversed() : SEATS).map((side) => (
          <section key={side} className={styles.player}>
            <h3>
              <Person seat={side} />
              {winner === side && <Crown aria-hidden />}
              <span>
                {seen.match?.game === 2 && (
                  <small>{`${seen.match.carried[side]} + ${seen.scores[side]} = `}</small>
                )}
                {totalsOf(seen)[side]}
              </span>
            </h3>
            <Fan className={styles.collected}>
              {seen.collected[side].map((card) => (
                <Card key={card} card={card} />
              ))}
            </Fan>
            <Breakdown seen={seen} side={side} />
          </section>
        ))}
      </div>
    </Result>
  );
}
