import { useMemo, type ReactNode } from 'react';
import { formats } from 'spieltisch/core';
import {
  LineChart,
  Person,
  Result,
  useStore,
  useText,
  WithWholeLog,
  type BoardProps,
  type Ending,
} from 'spieltisch/react';
import { toChips, toTenths } from '../../../../machines/blackjack/chips.ts';
import type { Entry } from '../../../../machines/blackjack/log.ts';
import { endings } from '../../../../machines/blackjack/messages/log.ts';
import type { Blackjack } from '../../../../machines/blackjack/types.ts';
import { LuckAndPlay } from '../coach/LuckAndPlay.tsx';
import { corrects } from '../coach/settings.ts';
import { boardWords } from '../messages/board.ts';
import styles from './End.module.css';
import { netOf } from './round.ts';

type EndProps = Pick<BoardProps<Blackjack>, 'seen' | 'log' | 'olderLog' | 'standing'> & {
  readonly ending: Ending;
};

/** A seat's chips at the start and after each round, worked back from those it ends with. */
function historyOf(log: readonly Entry[], seat: number, chips: number): number[] {
  let tenths = toTenths(chips);
  const history = [chips];
  for (const entry of log.toReversed()) {
    if (entry.type !== 'settled') continue;
    const settled = entry.places.find((place) => place.seat === seat);
    if (settled) tenths -= toTenths(netOf(settled));
    history.push(toChips(tenths));
  }
  return history.toReversed();
}

/** Why the game ended, if it has. */
export function endingOf(log: readonly Entry[]): keyof typeof endings.en {
  const last = log.at(-1);
  return (last?.type === 'ended' && last.gone) || 'quit';
}

export function End({ seen, log, olderLog, standing, ending }: EndProps): ReactNode {
  const words = useText(boardWords);
  const reasons = useText(endings);
  const { number, signed } = useText(formats);
  // Until the log is whole, only the final chips are known.
  const isWhole = olderLog === undefined;
  const scores = standing?.scores;
  const histories = useMemo(
    () => (scores ?? []).map((chips, seat) => historyOf(isWhole ? log : [], seat, chips)),
    [scores, log, isWhole],
  );
  const series = histories.map((values, seat) => {
    const chips = values.at(-1) ?? 0;
    return {
      seat,
      values,
      chips,
      net: chips - (values[0] ?? chips),
      rank: standing?.ranks[seat] ?? 1,
    };
  });
  const people = series.filter(({ seat }) => !seen.seats[seat]?.computer);
  const isCoached = useStore(corrects);
  const rounds = (histories[0]?.length ?? 1) - 1;
  const reason = reasons[endingOf(log)];

  return (
    <Result ending={ending} reason={isWhole ? `${reason} ${words.rounds(rounds)}` : reason}>
      <ol className={styles.standings}>
        {series
          .toSorted((a, b) => a.rank - b.rank)
          .map(({ seat, rank, net, chips }) => (
            <li key={seat}>
              <span>{rank}.</span>
              <b>
                <Person seat={seat} />
              </b>
              <span>{isWhole && signed(net)}</span>
              <b>{number(chips)}</b>
            </li>
          ))}
      </ol>
      <WithWholeLog olderLog={olderLog}>
        {isCoached && rounds > 0 && (
          <LuckAndPlay rules={seen.rules} save={ending.save} {...{ log, people }} />
        )}
        {rounds > 0 && <LineChart label={words.history} series={series} format={number} />}
      </WithWholeLog>
    </Result>
  );
}
