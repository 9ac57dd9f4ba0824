import { ArrowDownToLine, Hammer, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Card as Code } from 'spieltisch/core';
import {
  Button,
  Card,
  CardTable,
  Fan,
  Person,
  Pile,
  pressProps,
  Prompt,
  Trailing,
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
import { OwnHand } from './OwnHand.tsx';
import { Plate } from './Plate.tsx';
import { freshCard, promptOf } from './prompt.ts';
import { Staircase } from './Staircase.tsx';
import { latestTurnedUp } from './story.tsx';
import { DISCARDS, inDisplayOrder, useTurn, type Turn } from './useTurn.ts';

type Props = BoardProps<Kartentreppe>;

function Actions({ turn }: { readonly turn: Turn }): ReactNode {
  const words = useText(boardWords);
  const { isDestroying } = turn;
  return (
    <>
      <Button
        className={styles.destroy}
        tone={isDestroying ? 'danger' : 'plain'}
        icon={Hammer}
        shortcut={words.keys.destroy}
        unavailable={!turn.mayDestroy}
        aria-pressed={isDestroying}
        {...pressProps({ onTap: turn.tapDestroy })}
      >
        {words.destroy}
      </Button>
      <Button
        className={styles.discard}
        icon={ArrowDownToLine}
        shortcut={words.keys.discard}
        unavailable={!turn.card}
        data-drop={DISCARDS}
        data-lit={turn.card && true}
        {...pressProps({ onTap: turn.tapDiscard })}
      >
        {words.discard}
      </Button>
    </>
  );
}

function Piles({ seen, isHinted }: Props & { readonly isHinted: boolean }): ReactNode {
  const words = useText(boardWords);
  return (
    <div className={field.piles}>
      <Pile
        name="draw"
        label={words.drawPile}
        caption={<span className={field.caption}>{words.drawShort}</span>}
        cards={seen.hidden?.drawPile.toReversed() ?? seen.drawPile}
        from={DISCARDS}
        filling={seen.reshuffles.length}
      />
      <Pile
        name={DISCARDS}
        label={words.discardPile}
        caption={<span className={field.caption}>{words.discardShort}</span>}
        cards={seen.discardPile}
        from="other-hand"
        takesDrops
        isHinted={isHinted}
      />
    </div>
  );
}

function BothHands({
  seen,
  players,
  hinted,
}: Props & { readonly hinted: Code | undefined }): ReactNode {
  const words = useText(boardWords);
  return (
    <div className={styles.bothHands}>
      {SEATS.map((side) => (
        <section key={side} aria-label={`${side + 1}. ${words.handOf(players[side]?.name ?? '')}`}>
          <p>
            <Person seat={side} />
          </p>
          <Fan>
            {inDisplayOrder(seen.hidden?.hands[side] ?? []).map((card) => (
              <Card key={card} card={card} data-hinted={card === hinted || undefined} />
            ))}
          </Fan>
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

  const prompt = promptOf(props, turn, useLanguage());
  const nudge = turn.needsCardFirst ? { text: words.chooseFirst, isRefusal: true } : null;
  const read = hint && parseMove(hint.move);
  const hinted = read?.ok ? read.value : undefined;
  const hintedCard = hinted && 'card' in hinted ? hinted.card : undefined;

  return (
    <CardTable
      className={styles.board}
      data-warns={seen.isAboutToStall || undefined}
      seen={seen}
      legal={props.legal}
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
        <Piles {...props} isHinted={hinted?.type === 'discard'} />
      </div>
      <div className={styles.prompt}>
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
          <OwnHand cards={hand} turn={turn} fresh={freshCard(props)} hinted={hintedCard} />
          <Trailing isOff={turn.isOpen}>
            <Actions turn={turn} />
          </Trailing>
        </>
      )}
    </CardTable>
  );
}

export function Board(props: Props): ReactNode {
  return props.ending ? <End {...props} ending={props.ending} /> : <Play {...props} />;
}
