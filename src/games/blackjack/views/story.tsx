import { Flag, Shield, Shuffle, Split } from 'lucide-react';
import type { ReactNode } from 'react';
import { formats, type Card, type Language } from 'spieltisch/core';
import {
  Avatar,
  CardSign,
  memoByValue,
  useText,
  type Highlight,
  type Story,
  type TurnProps,
} from 'spieltisch/react';
import { count, isBust, isTwoCard21 } from '../../../../machines/blackjack/hand.ts';
import type { Action, Entry } from '../../../../machines/blackjack/log.ts';
import type { Blackjack } from '../../../../machines/blackjack/types.ts';
import { boardWords } from '../messages/board.ts';
import { storyWords } from '../messages/story.ts';
import { Chip } from './Chip.tsx';
import { roundOf, type PlayerRound } from './round.ts';
import styles from './story.module.css';

function signsOf(cards: readonly Card[]): ReactNode {
  return cards.map((card, place) => <CardSign key={place} card={card} />);
}

function totalOf(cards: readonly Card[]): ReactNode {
  if (cards.length === 0) return null;
  const Total = isBust(cards) ? 's' : 'span';
  return <Total className={styles.total}>{count(cards).total}</Total>;
}

function isAttendance(action: Action): action is keyof typeof storyWords.en.marks {
  return action in storyWords.en.marks;
}

interface LineProps extends PlayerRound {
  readonly isDetail: boolean;
  /** Whether a single line has room only for the result. */
  readonly isCrowded: boolean;
}

/** A tap changes one player's line, and the others stay as they are. */
const Line = memoByValue(function Line(props: LineProps): ReactNode {
  const { seat, bet, isInsured, cards, actions, net, isDetail, isCrowded } = props;
  const words = useText(storyWords);
  const { number, signed } = useText(formats);
  const splits = actions.filter((action) => action === 'split').length;
  const attendance = actions.findLast(isAttendance);
  return (
    <div className={styles.line} data-detail={isDetail || undefined}>
      <Avatar seat={seat} />
      <span className={styles.bet} data-detail={isCrowded || undefined}>
        {bet !== undefined && <Chip value={bet} />}
        {bet !== undefined && number(bet)}
      </span>
      <span className={styles.cards} data-detail={isCrowded || undefined}>
        {signsOf(cards)}
        {splits > 0 ? (
          <>
            <Split /> {splits + 1}
          </>
        ) : (
          totalOf(cards)
        )}
        {splits === 0 && actions.includes('doubled') && <small>×2</small>}
        {actions.includes('surrendered') && <Flag />}
        {isInsured && <Shield />}
        {attendance && <small>{words.marks[attendance]}</small>}
      </span>
      {net !== undefined && <b data-sign={Math.sign(net)}>{signed(net)}</b>}
    </div>
  );
});

/** A round: the dealer's cards, and a line for each player. */
function Turn({ entries }: TurnProps<Blackjack>): ReactNode {
  const { round: roundWord, dealer: dealerWord } = useText(boardWords);
  const words = useText(storyWords);
  const type = entries[0]?.type;
  if (type === 'shuffled' || type === 'ended') {
    return (
      <figure className={styles.note}>
        {type === 'shuffled' ? <Shuffle /> : <Flag />} {words[type]}
      </figure>
    );
  }
  const { number, dealer, players, latest } = roundOf(entries);
  const isCrowded = latest === 'all' && players.size > 1;
  return (
    <figure className={styles.round}>
      <div className={styles.head} data-detail={latest !== 'dealer' || undefined}>
        <b>{number !== undefined && roundWord(number)}</b>
        {dealer.length > 0 && (
          <span className={styles.cards}>
            <small>{dealerWord}</small> {signsOf(dealer)} {totalOf(dealer)}
          </span>
        )}
      </div>
      {[...players.values()]
        .toSorted((a, b) => a.seat - b.seat)
        .map((player) => (
          <Line
            key={player.seat}
            {...player}
            isCrowded={isCrowded}
            isDetail={latest !== 'all' && latest !== player.seat}
          />
        ))}
    </figure>
  );
}

const OPENERS = new Set<Entry['type']>(['roundOpened', 'shuffled', 'ended']);

export const story: Story<Blackjack> = { startsTurn: ({ type }) => OPENERS.has(type), Turn };

export function highlight(entry: Entry, language: Language): Highlight | null {
  if (entry.type !== 'dealt') return null;
  const seats = entry.hands.filter(({ cards }) => isTwoCard21(cards)).map(({ seat }) => seat);
  return seats.length > 0 ? { text: storyWords[language].blackjack, seats } : null;
}
