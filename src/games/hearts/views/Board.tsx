import { useState, type ReactNode } from 'react';
import type { Card } from 'spieltisch/core';
import {
  Button,
  CardTable,
  GiveUp,
  Hand,
  HandCard,
  Person,
  Place,
  pressProps,
  Prompt,
  Result,
  seatAnchor,
  useCardChoice,
  useDraft,
  useLanguage,
  useText,
  type BoardProps,
} from 'spieltisch/react';
import type { Hearts } from '../../../../machines/hearts/types.ts';
import { seatAfter } from '../../../../machines/hearts/rules.ts';
import { boardWords } from '../messages/board.ts';
import styles from './hearts.module.css';
import { LastTrickButton, SheetButton } from './Lookups.tsx';
import { promptOf } from './prompt.ts';
import { Sheet } from './Sheet.tsx';
import { DECK_ANCHOR, Table } from './Table.tsx';
import { Signs } from './Turn.tsx';

type Props = BoardProps<Hearts>;

/** After a hand is scored its sheet is due, until it is read or a trick is taken. The result marks it as read. */
function useDueSheet({ seen, seats, wholeLog }: Props): (() => void) | undefined {
  const [handsRead, setHandsRead] = useState(seen.sheet.length);
  const isDue = seen.sheet.length > handsRead && seen.tricks.length === 0;
  return isDue && seats.length > 0 && !wholeLog ? () => setHandsRead(seen.sheet.length) : undefined;
}

function Play(props: Props): ReactNode {
  const { seen, legal, viewer, seats, notice, hint, nearSeat = 0, send } = props;
  const language = useLanguage();
  const words = boardWords[language];
  const [needsCardFirst, setNeedsCardFirst] = useDraft<boolean>(legal);
  const choice = useCardChoice(props, {
    onChange: () => setNeedsCardFirst(false),
    onUnavailable: (card) => send(`play ${card}`),
    onDrop: (_card, _place, [move]) => move?.type === 'play' && send(move.text),
  });
  const [chosen] = legal.length === 1 ? legal : choice.moves;
  // All players read the score sheet together, so the new hand stays hidden until it is closed.
  const onRead = useDueSheet(props);
  const hand = onRead ? [] : seen.hand;
  const confirm = (): void => (chosen ? send(chosen.text) : setNeedsCardFirst(true));

  const isPassing = seen.mover === null;
  const near = typeof viewer === 'number' ? viewer : nearSeat;
  const holdsCards = !seen.hands && seats.length > 0;
  const prompt = onRead ? { text: words.handIsOver } : promptOf(props, language);
  const nudge = { text: isPassing ? words.chooseThree : words.chooseFirst, isRefusal: true };
  const isHinted = (card: Card): boolean => hint?.move.split(' ').includes(card) ?? false;
  const isFresh = (card: Card): boolean => seen.tricks.length === 0 && seen.received.includes(card);

  const table = (
    <Table {...props} near={near}>
      {chosen && <Place name="trick" label={words.playHere} isLit onTap={confirm} />}
    </Table>
  );
  return (
    <CardTable seen={seen} legal={onRead ? [] : legal} table={table} dealFrom={DECK_ANCHOR}>
      <Prompt
        notice={notice ?? (needsCardFirst ? nudge : null)}
        name={prompt.name}
        isUrgent={viewer === 'nobody'}
      >
        {prompt.text}
      </Prompt>
      {seen.hands?.map((cards, seat) => (
        <div key={seat} className={styles.openHand}>
          <Person seat={seat} /> <Signs cards={cards} isMarked={isHinted} />
        </div>
      ))}
      {holdsCards && (
        <Hand>
          {hand.map((card) => (
            <HandCard
              key={card}
              {...choice.propsOf(card)}
              isChosen={
                (chosen?.type === 'play' && chosen.card === card) || choice.cards.includes(card)
              }
              isHinted={isHinted(card)}
              tag={isFresh(card) ? words.fresh : undefined}
              from={isFresh(card) ? seatAnchor(seatAfter(seen, near, -seen.passBy)) : DECK_ANCHOR}
            />
          ))}
        </Hand>
      )}
      <div className={styles.actions}>
        <LastTrickButton {...props} />
        <SheetButton {...props} onRead={onRead} />
        {holdsCards && (
          <Button
            tone="accent"
            unavailable={!chosen}
            data-confirm
            data-lit={chosen && true}
            {...pressProps({ onTap: () => legal.length > 0 && confirm() })}
          >
            {isPassing ? words.pass : words.play}
          </Button>
        )}
        <GiveUp {...props} />
      </div>
    </CardTable>
  );
}

export function Board(props: Props): ReactNode {
  const { seen, ending, standing, forfeited } = props;
  const { lowestWins } = useText(boardWords);
  if (!ending) return <Play {...props} />;
  return (
    <Result ending={ending} reason={lowestWins}>
      <Sheet seen={seen} ranks={standing?.ranks} forfeited={forfeited} />
    </Result>
  );
}
