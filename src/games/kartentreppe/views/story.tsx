import { ArrowDownToLine, Eye, Hammer, Shuffle } from 'lucide-react';
import type { ReactNode } from 'react';
import { formats, type Card as Code } from 'spieltisch/core';
import { Card, CardSign, classes, useText, type Story, type TurnProps } from 'spieltisch/react';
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

/** The cards that the latest turn has turned up, until its answer begins. */
export function latestTurnedUp(log: readonly Entry[], viewer: unknown): Code[] {
  const start = log.findLastIndex((entry, index) => startsTurn(entry, log[index - 1] ?? entry));
  return log
    .slice(start)
    .flatMap((entry) =>
      'removal' in entry && entry.seat !== viewer ? (entry.removal.uncovered ?? []) : [],
    );
}

function ActionPicture({
  action,
  isLarge,
}: {
  readonly action: Action;
  readonly isLarge: boolean;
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
      <b data-cost={!isCombined || undefined}>
        {signed(isCombined ? pointsOf([action.played, card]) : -DESTROY_COST)}
      </b>
      {uncovered && (
        <span className={styles.turnedUp}>
          {!isLarge && <Eye />} {shown(uncovered, words.turnedUp)}
        </span>
      )}
    </span>
  );
}

function Turn({ entries, names, seen }: TurnProps<Kartentreppe>): ReactNode {
  const isLarge = seen !== undefined;
  const { story: words } = useText(boardWords);
  // After a reload in mid-turn, the cover also tells of the mover's own destroy.
  const actions = entries.filter(isAction);
  if (actions.length === 0) return null;
  return (
    <figure aria-hidden className={classes(styles.turn, isLarge && styles.large)}>
      {actions.map((action, index) => [
        action.seat !== actions[index - 1]?.seat && (
          <span data-name key={`name ${index}`} className="ellipsis">
            {names[action.seat]}
          </span>
        ),
        <ActionPicture key={index} action={action} isLarge={isLarge} />,
      ])}
      {entries.some(({ type }) => type === 'reshuffled') && (
        <span className={styles.action}>
          <Shuffle /> {isLarge && words.reshuffled}
        </span>
      )}
      {seen && (
        <span className={styles.scores}>
          {names[0]} <b>{seen.scores.join(' : ')}</b> {names[1]}
        </span>
      )}
    </figure>
  );
}

export const story: Story<Kartentreppe> = { startsTurn, Turn };
