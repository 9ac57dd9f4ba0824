import { ArrowLeft, ArrowRight, ArrowUp, Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Card, Seat } from 'spieltisch/core';
import { Button, CardTable, GameOver, GiveUp, Hand, HandCard, OutMark } from 'spieltisch/react';
import { Person, Place, Plate, pressProps, Prompt, RoundTable, Trick } from 'spieltisch/react';
import { seatAnchor, useCardChoice, useDraft, useLanguage, useText } from 'spieltisch/react';
import type { BoardProps } from 'spieltisch/react';
import type { Hearts } from '../../../../machines/hearts/game.ts';
import { directionOf, passWords } from '../../../../machines/hearts/messages/log.ts';
import { cardsOf, seatAfter, topOf } from '../../../../machines/hearts/rules.ts';
import { boardWords } from '../messages/board.ts';
import styles from './hearts.module.css';
import { LastTrickButton, SheetButton } from './Lookups.tsx';
import { promptOf } from './prompt.ts';
import { Sheet } from './Sheet.tsx';
import { Signs } from './Turn.tsx';

type Props = BoardProps<Hearts>;

const ARROWS = { left: ArrowLeft, right: ArrowRight, across: ArrowUp, none: Check };

function Player({ seen, seat, mover, forfeited }: Props & { readonly seat: Seat }): ReactNode {
  const words = useText(boardWords);
  const isPassing = seen.mover === null;
  const last = seen.tricks.at(-1);
  const taken = seen.taken[seat] ?? 0;
  return (
    <Plate
      seat={seat}
      score={seen.scores[seat]}
      isMover={isPassing ? !seen.hasPassed[seat] : seat === mover}
      takes={last && topOf(last).seat === seat ? cardsOf(last) : undefined}
      mark={<OutMark forfeited={forfeited} seat={seat} />}
    >
      <b className={styles.taken} data-any={taken > 0 || undefined}>
        {isPassing && seen.hasPassed[seat] ? (
          <Check role="img" aria-label={words.hasPassed} />
        ) : (
          `+${taken}`
        )}
        {!isPassing && <span className="sr-only"> {words.inThisHand}</span>}
      </b>
    </Plate>
  );
}

function Play(props: Props): ReactNode {
  const { seen, legal, players, viewer, seats, notice, hint, nearSeat = 0, send } = props;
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
  const direction = directionOf(seen.passBy);
  const Arrow = ARROWS[direction];
  const prompt = promptOf(props, language);
  const nudge = { text: isPassing ? words.chooseThree : words.chooseFirst, isRefusal: true };
  const isHinted = (card: Card): boolean => hint?.move.split(' ').includes(card) ?? false;
  const isFresh = (card: Card): boolean => seen.tricks.length === 0 && seen.received.includes(card);

  const table = (
    <RoundTable
      near={near}
      plates={players.map((_, seat) => (
        <Player key={seat} {...props} seat={seat} />
      ))}
    >
      {isPassing ? (
        <p className={styles.direction}>
          <Arrow aria-hidden /> {passWords[language][direction]}
        </p>
      ) : (
        <Trick plays={seen.trick} best={seen.trick.length > 1 ? topOf(seen.trick).seat : undefined}>
          {chosen && <Place name="trick" label={words.playHere} isLit onTap={confirm} />}
        </Trick>
      )}
    </RoundTable>
  );
  return (
    <CardTable seen={seen} legal={legal} table={table}>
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
      {!seen.hands && seats.length > 0 && (
        <Hand>
          {seen.hand.map((card) => (
            <HandCard
              key={card}
              {...choice.propsOf(card)}
              isHinted={isHinted(card)}
              tag={isFresh(card) ? words.fresh : undefined}
              from={isFresh(card) ? seatAnchor(seatAfter(seen, near, -seen.passBy)) : undefined}
            />
          ))}
        </Hand>
      )}
      <div className={styles.actions}>
        <LastTrickButton {...props} />
        <SheetButton {...props} />
        {!seen.hands && seats.length > 0 && (
          <Button
            tone="accent"
            icon={isPassing ? Arrow : undefined}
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
