import type { ReactNode } from 'react';
import type { Card } from 'spieltisch/core';
import { Button, CardTable, GameOver, GiveUp, Hand, HandCard, Person } from 'spieltisch/react';
import { Place, pressProps, Prompt, seatAnchor, useCardChoice, useDraft } from 'spieltisch/react';
import { useLanguage, type BoardProps } from 'spieltisch/react';
import type { Hearts } from '../../../../machines/hearts/game.ts';
import { seatAfter } from '../../../../machines/hearts/rules.ts';
import { boardWords } from '../messages/board.ts';
import styles from './hearts.module.css';
import { LastTrickButton, SheetButton } from './Lookups.tsx';
import { promptOf } from './prompt.ts';
import { Sheet } from './Sheet.tsx';
import { DECK_ANCHOR, Table } from './Table.tsx';
import { Signs } from './Turn.tsx';

type Props = BoardProps<Hearts>;

function Play(props: Props): ReactNode {
  const { seen, legal, viewer, seats, notice, hint, nearSeat = 0, send } = props;
  const language = useLanguage();
  const words = boardWords[language];
  const [wasEarly, setEarly] = useDraft<boolean>(legal);
  const choice = useCardChoice(props, {
    onChange: () => setEarly(false),
    onUnavailable: (card) => send(`play ${card}`),
    onDrop: (_card, _place, [move]) => move?.type === 'play' && send(move.text),
  });
  const [chosen] = choice.moves;
  const confirm = (): void => (chosen ? send(chosen.text) : setEarly(true));

  const isPassing = seen.mover === null;
  const near = typeof viewer === 'number' ? viewer : nearSeat;
  const holdsCards = !seen.hands && seats.length > 0;
  const prompt = promptOf(props, language);
  const nudge = { text: isPassing ? words.chooseThree : words.chooseFirst, isRefusal: true };
  const isHinted = (card: Card): boolean => hint?.move.split(' ').includes(card) ?? false;
  const isFresh = (card: Card): boolean => seen.tricks.length === 0 && seen.received.includes(card);

  const table = (
    <Table {...props} near={near}>
      {chosen && <Place name="trick" label={words.playHere} isLit onTap={confirm} />}
    </Table>
  );
  return (
    <CardTable seen={seen} legal={legal} table={table} dealFrom={DECK_ANCHOR}>
      <Prompt
        notice={notice ?? (wasEarly ? nudge : null)}
        name={prompt.name}
        isUrgent={viewer === 'nobody'}
      >
        {prompt.text}
      </Prompt>
      {seen.hands?.map((hand, seat) => (
        <div key={seat} className={styles.openHand}>
          <Person seat={seat} /> <Signs cards={hand} isMarked={isHinted} />
        </div>
      ))}
      {holdsCards && (
        <Hand>
          {seen.hand.map((card) => (
            <HandCard
              key={card}
              {...choice.propsOf(card)}
              isHinted={isHinted(card)}
              tag={isFresh(card) ? words.fresh : undefined}
              from={isFresh(card) ? seatAnchor(seatAfter(seen, near, -seen.passBy)) : DECK_ANCHOR}
            />
          ))}
        </Hand>
      )}
      <div className={styles.actions}>
        <LastTrickButton {...props} />
        <SheetButton {...props} />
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
  if (!props.ending) return <Play {...props} />;
  return (
    <GameOver {...props}>
      <Sheet seen={props.seen} />
    </GameOver>
  );
}
