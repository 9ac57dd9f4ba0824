import { ArrowDownToLine, Hammer, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Card } from 'spieltisch/core';
import {
  Button,
  CardSpread,
  Prompt,
  Travel,
  useLanguage,
  useText,
  type BoardProps,
} from 'spieltisch/react';
import { parseMove } from '../../../../machines/kartentreppe/notation.ts';
import { SEATS } from '../../../../machines/kartentreppe/rules.ts';
import type { Kartentreppe } from '../../../../machines/kartentreppe/types.ts';
import { boardWords } from '../messages/board.ts';
import styles from './Board.module.css';
import { End } from './End.tsx';
import field from './Field.module.css';
import { Hand } from './Hand.tsx';
import { Piles } from './Piles.tsx';
import { Plate } from './Plate.tsx';
import { freshCard, promptOf } from './prompt.ts';
import { Staircase } from './Staircase.tsx';
import { latestTurnedUp } from './story.tsx';
import { useBoardKeys } from './useBoardKeys.ts';
import { inDisplayOrder, useTurn, type Turn } from './useTurn.ts';

type Props = BoardProps<Kartentreppe>;

function Actions({ turn }: { readonly turn: Turn }): ReactNode {
  const words = useText(boardWords);
  const isDestroying = turn.selection === 'destroying';
  return (
    <>
      <Button
        className={styles.destroy}
        tone={isDestroying ? 'danger' : 'plain'}
        icon={Hammer}
        shortcut={words.keys.destroy}
        unavailable={!turn.mayDestroy}
        aria-pressed={isDestroying}
        data-row="actions"
        onClick={turn.tapDestroy}
      >
        {words.destroy}
      </Button>
      <Button
        className={styles.discard}
        icon={ArrowDownToLine}
        shortcut={words.keys.discard}
        unavailable={!turn.card}
        data-row="actions"
        data-drop="discard"
        data-lit={turn.card && 'discard'}
        onClick={turn.tapDiscard}
      >
        {words.discard}
      </Button>
    </>
  );
}

function BothHands({
  seen,
  players,
  hinted,
}: Props & { readonly hinted: Card | undefined }): ReactNode {
  const words = useText(boardWords);
  return (
    <div className={styles.bothHands}>
      {SEATS.map((side) => (
        <section key={side} aria-label={`${side + 1}. ${words.handOf(players[side]?.name ?? '')}`}>
          <p className="ellipsis">{players[side]?.name}</p>
          <CardSpread marked={hinted} cards={inDisplayOrder(seen.hidden?.hands[side] ?? [])} />
        </section>
      ))}
    </div>
  );
}

function Play(props: Props): ReactNode {
  const { seen, log, players, viewer, mover, notice, hint } = props;
  const words = useText(boardWords);
  const turn = useTurn(props);
  const hand = inDisplayOrder(seen.hand);
  useBoardKeys(turn, hand, seen);

  const prompt = promptOf(props, turn, useLanguage());
  const nudge = turn.wasEmptyHanded ? { text: words.chooseFirst, isRefusal: true } : null;
  const read = hint && parseMove(hint.move);
  const hinted = read?.ok ? read.value : undefined;
  const hintedCard = hinted && 'card' in hinted ? hinted.card : undefined;

  return (
    <Travel
      className={styles.board}
      data-warns={seen.isAboutToStall || undefined}
      watch={seen}
      dealFrom={log.at(-1)?.type === 'dealt' ? 'draw' : undefined}
    >
      {SEATS.map((side) => (
        <Plate
          key={side}
          seen={seen}
          side={side}
          name={players[side]?.name ?? ''}
          isMover={mover === side}
          holdsHand={viewer !== side && !seen.hidden}
        />
      ))}
      <div className={field.field}>
        <Staircase
          seen={seen}
          turn={turn}
          turnedUp={latestTurnedUp(log, viewer)}
          hinted={hinted && 'column' in hinted ? hinted.column : undefined}
        />
        <Piles seen={seen} turn={turn} isHinted={hinted?.type === 'discard'} />
      </div>
      <div className={styles.say}>
        {seen.isAboutToStall && (
          <p role="alert" className={styles.warning}>
            <TriangleAlert aria-hidden /> {words.stalling(seen.drawPile)}
          </p>
        )}
        <Prompt notice={notice ?? nudge} name={prompt.name} isUrgent={viewer === 'nobody'}>
          {prompt.text}
        </Prompt>
      </div>
      {seen.hidden && <BothHands {...props} hinted={hintedCard} />}
      {!seen.hidden && props.seats.length > 0 && (
        <>
          <Hand cards={hand} turn={turn} fresh={freshCard(props)} hinted={hintedCard} />
          <Actions turn={turn} />
        </>
      )}
    </Travel>
  );
}

export function Board(props: Props): ReactNode {
  return props.ending ? <End {...props} ending={props.ending} /> : <Play {...props} />;
}
