import { Flag, Moon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Card as Code, Seat } from 'spieltisch/core';
import {
  Avatar,
  Card,
  CardSign,
  Person,
  useLanguage,
  useText,
  type TurnProps,
} from 'spieltisch/react';
import type { Hearts } from '../../../../machines/hearts/types.ts';
import { directionOf, passWords, pointWords } from '../../../../machines/hearts/messages/log.ts';
import type { Observation } from '../../../../machines/hearts/observation.ts';
import { cardsOf, type Play } from '../../../../machines/hearts/rules.ts';
import { boardWords } from '../messages/board.ts';
import styles from './hearts.module.css';
import { Sheet } from './Sheet.tsx';

interface SignsProps {
  readonly cards: readonly Code[];
  readonly isMarked?: (card: Code) => boolean;
}

export function Signs({ cards, isMarked }: SignsProps): ReactNode {
  return (
    <span className={styles.signs}>
      {cards.map((card) => (
        <span key={card} data-hinted={isMarked?.(card) || undefined}>
          <CardSign card={card} />
        </span>
      ))}
    </span>
  );
}

interface PlaysProps {
  readonly plays: readonly Play[];
  readonly taken?: { readonly seat: Seat; readonly points: number };
}

/** A trick in a row, with who played what. */
export function Plays({ plays, taken }: PlaysProps): ReactNode {
  const { tookIt } = useText(boardWords);
  const inPoints = useText(pointWords);
  return (
    <div className={styles.plays}>
      {plays.map(({ seat, card }) => (
        <span key={seat} data-best={seat === taken?.seat || undefined}>
          <Card card={card} /> <Person seat={seat} />
        </span>
      ))}
      {taken && (
        <p>
          <Person seat={taken.seat} /> {tookIt(taken.points > 0 ? inPoints(taken.points) : '')}
        </p>
      )}
    </div>
  );
}

function Totals({ scores, taken }: Pick<Observation, 'scores'> & Partial<Observation>): ReactNode {
  return scores.map((score, seat) => (
    <b key={seat} className={styles.total}>
      <Avatar seat={seat} /> {score}
      {Boolean(taken?.[seat]) && <small>+{taken?.[seat]}</small>}
    </b>
  ));
}

/** For the cover: the sheet after a hand, else the trick that was just taken and the one under way. */
function Recap({ entries, seen }: Required<TurnProps<Hearts>>): ReactNode {
  const last = entries.findLast((entry) => entry.type === 'took');
  const showsSheet = entries.some(({ type }) => type === 'scored') && seen.trick.length === 0;
  return (
    <figure aria-hidden className={styles.recap}>
      {showsSheet && <Sheet seen={seen} />}
      {last && <Plays plays={last.trick} taken={last} />}
      {seen.trick.length > 0 && <Plays plays={seen.trick} />}
      {!showsSheet && (
        <p className={styles.line}>
          <Totals scores={seen.scores} taken={seen.taken} />
        </p>
      )}
    </figure>
  );
}

function Line({ entries }: TurnProps<Hearts>): ReactNode {
  const language = useLanguage();
  const words = boardWords[language];
  const [entry] = entries;
  const took = entries.find((each) => each.type === 'took');
  switch (entry?.type) {
    case 'dealt':
      return (
        <b>{`${words.hand} ${entry.number} · ${passWords[language][directionOf(entry.passBy)]}`}</b>
      );
    case 'exchanged':
      return (
        <>
          <Avatar seat={entry.seat} /> <Signs cards={entry.passed} /> →{' '}
          <Signs cards={entry.received} />
        </>
      );
    case 'played':
      return (
        <>
          <Avatar seat={entry.seat} />
          <Signs cards={cardsOf(entries.filter((each) => each.type === 'played'))} />
          {took && (
            <span className={styles.taker}>
              {took.points > 0 && <b>+{took.points}</b>} → <Avatar seat={took.seat} />
            </span>
          )}
        </>
      );
    case 'shotTheMoon':
      return (
        <>
          <Moon /> <Person seat={entry.seat} /> {words.moon}
        </>
      );
    case 'scored':
      return <Totals scores={entry.scores} />;
    case 'ended':
      return (
        <>
          <Flag /> {words.over}
        </>
      );
    default:
      return null;
  }
}

export function Turn({ entries, seen }: TurnProps<Hearts>): ReactNode {
  if (seen) return <Recap {...{ entries, seen }} />;
  // Passes have no picture. They begin a turn only after somebody has resigned.
  if (entries[0]?.type === 'passed') return null;
  return (
    <figure className={styles.line}>
      <Line entries={entries} />
    </figure>
  );
}
