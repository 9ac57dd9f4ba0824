import { ArrowDownToLine, Flag, Hammer, Shuffle } from 'lucide-react';
import type { ReactNode } from 'react';
import { formats, type Card as Code, type Language } from 'spieltisch/core';
import {
  Avatar,
  Card,
  CardSign,
  Person,
  useText,
  type Highlight,
  type Story,
  type TurnProps,
} from 'spieltisch/react';
import type { Entry } from '../../../../machines/kartentreppe/log.ts';
import { DESTROY_COST, pointsOf } from '../../../../machines/kartentreppe/rules.ts';
import type { Kartentreppe } from '../../../../machines/kartentreppe/types.ts';
import { boardWords } from '../messages/board.ts';
import styles from './story.module.css';

type Action = Extract<Entry, { type: 'destroyed' | 'combined' | 'discarded' }>;

function isAction(entry: Entry): entry is Action {
  return entry.type === 'destroyed' || entry.type === 'combined' || entry.type === 'discarded';
}

function startsTurn(entry: Entry, before: Entry): boolean {
  return entry.type === 'ended' || (isAction(entry) && before.type !== 'destroyed');
}

/** The cards that the latest turn has turned up, until the next turn begins. */
export function latestTurnedUp(log: readonly Entry[], viewer: unknown): Code[] {
  const start = log.findLastIndex((entry, index) => startsTurn(entry, log[index - 1] ?? entry));
  return log
    .slice(start)
    .flatMap((entry) =>
      'removal' in entry && entry.seat !== viewer ? (entry.removal.uncovered ?? []) : [],
    );
}

function pointsFor(action: Action): number {
  if (action.type === 'combined') return pointsOf([action.played, action.removal.card]);
  return action.type === 'destroyed' ? -DESTROY_COST : 0;
}

function ActionPicture({
  action,
  isLarge,
}: {
  readonly action: Action;
  readonly isLarge?: boolean;
}): ReactNode {
  const words = useText(boardWords).story;
  const { signed } = useText(formats);
  const shown = (card: Code, caption: string): ReactNode =>
    isLarge ? (
      <span className={styles.captioned}>
        <Card card={card} data-card={undefined} /> {caption}
      </span>
    ) : (
      <CardSign card={card} />
    );
  if (action.type === 'discarded') {
    return (
      <span className={styles.action}>
        <ArrowDownToLine /> {shown(action.card, words.discarded)}
      </span>
    );
  }
  const { card, uncovered } = action.removal;
  const isCombined = action.type === 'combined';
  return (
    <span className={styles.action}>
      {isCombined ? <>{shown(action.played, words.fromHand)}+</> : <Hammer />}
      {shown(card, isCombined ? words.fromStaircase : words.destroyed)}
      <b data-cost={!isCombined || undefined}>{signed(pointsFor(action))}</b>
      {uncovered && isLarge && shown(uncovered, words.turnedUp)}
    </span>
  );
}

/** For the cover. After a reload in mid-turn, it also tells of the mover's own destroy. */
function Recap({ entries, seen }: Required<TurnProps<Kartentreppe>>): ReactNode {
  const { story: words } = useText(boardWords);
  const actions = entries.filter(isAction);
  const [first] = actions;
  if (!first) return null;
  const turn = actions.filter(({ seat }) => seat === first.seat);
  const begun = actions.find(({ seat }) => seat !== first.seat);
  return (
    <figure aria-hidden className={styles.recap}>
      <span className={styles.mover}>
        <Person seat={first.seat} />
      </span>
      {turn.map((action) => (
        <ActionPicture key={action.type} action={action} isLarge />
      ))}
      {entries.some(({ type }) => type === 'reshuffled') && (
        <span className={styles.action}>
          <Shuffle /> {words.reshuffled}
        </span>
      )}
      {begun && (
        <span className={styles.begun}>
          <Person seat={begun.seat} /> <ActionPicture action={begun} />
        </span>
      )}
      <Scores scores={seen.scores} />
    </figure>
  );
}

function Scores({ scores }: { readonly scores: readonly number[] }): ReactNode {
  return (
    <span className={styles.scores}>
      <Avatar seat={0} /> <b>{scores.join(' : ')}</b> <Avatar seat={1} />
    </span>
  );
}

function Turn({ entries, seen }: TurnProps<Kartentreppe>): ReactNode {
  const { story: words } = useText(boardWords);
  if (seen) return <Recap {...{ entries, seen }} />;
  const [first] = entries;
  if (first?.type === 'dealt') {
    return (
      <figure className={styles.note}>
        <Person seat={first.first} /> {words.starts}
      </figure>
    );
  }
  if (first?.type === 'ended') {
    return (
      <figure className={styles.note}>
        <Flag /> {words.ended} <Scores scores={first.scores} />
      </figure>
    );
  }
  const actions = entries.filter(isAction);
  return (
    <figure className={styles.turn}>
      <Person seat={actions[0]?.seat ?? 0} />
      {actions.map((action) => (
        <ActionPicture key={action.type} action={action} />
      ))}
      {entries.some(({ type }) => type === 'reshuffled') && (
        <small data-detail>
          <Shuffle /> {words.reshuffled}
        </small>
      )}
    </figure>
  );
}

export const story: Story<Kartentreppe> = { startsTurn, Turn };

/** Two queens, or a king with a ten or better. */
const BIG_COMBINE = 30;

export function highlight(entry: Entry, language: Language): Highlight | null {
  if (entry.type !== 'combined' || pointsFor(entry) < BIG_COMBINE) return null;
  return { text: boardWords[language].story.bigCombine(pointsFor(entry)), seats: [entry.seat] };
}
