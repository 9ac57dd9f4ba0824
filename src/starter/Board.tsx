import type { ReactNode } from 'react';
import {
  Button,
  Card,
  CardTable,
  Fan,
  GameOver,
  GiveUp,
  Hand,
  HandCard,
  Pile,
  Place,
  Plate,
  pressProps,
  Prompt,
  RoundTable,
  seatAnchor,
  useCardChoice,
  type BoardProps,
} from 'spieltisch/react';
import styles from './Board.module.css';
import type { ThirtyOne } from './game.ts';
import { HAND_SIZE, worthOf } from './rules.ts';
import { boardWords as say, words } from './words.ts';

// A board draws `seen` and sends moves as text. It decides no rule: `legal` says what can be done,
// and the table says why any other move is refused.

type Props = BoardProps<ThirtyOne>;

function promptFor({ seen, legal }: Props): string {
  if (legal.length === 0) return say.waiting;
  if (legal.some(({ type }) => type === 'discard')) return say.discard;
  return seen.knocker === null ? say.choose : say.lastTurn;
}

function Turn(props: Props): ReactNode {
  const { seen, legal, viewer, players, notice, send } = props;
  const choice = useCardChoice(props, { onDrop: (card) => send(`discard ${card}`) });
  const [discard] = choice.moves;
  const may = (type: string): boolean => legal.some((move) => move.type === type);
  const near = typeof viewer === 'number' ? viewer : seen.mover;
  const hand = seen.hands[near]?.filter((card) => card !== null) ?? [];
  const kept = hand.filter((card) => !choice.cards.includes(card));
  const lastMover = (seen.mover + players.length - 1) % players.length;

  const plates = seen.hands.map((cards, seat) => (
    <Plate
      key={seat}
      seat={seat}
      score={seen.scores[seat]}
      isMover={seat === seen.mover}
      backs={seat === near && hand.length > 0 ? undefined : cards.length}
      from="stock"
    >
      {seat === seen.knocker && <mark className={styles.knocked}>{say.knocked}</mark>}
    </Plate>
  ));

  const table = (
    <RoundTable plates={plates} near={near}>
      <h2>{say.round(seen.round, seen.rounds)}</h2>
      <div className={styles.piles}>
        <Pile
          name="stock"
          label={say.stock}
          cards={seen.stock}
          isLit={may('draw')}
          onTap={() => send('draw')}
        />
        <Place
          name="pile"
          label={discard ? words.move(discard) : say.open(seen.open)}
          card={seen.open ?? undefined}
          from={seatAnchor(lastMover)}
          isLit={may('take') || discard !== undefined}
          onTap={() => send(discard?.text ?? 'take')}
        />
      </div>
    </RoundTable>
  );

  return (
    <CardTable className={styles.board} seen={seen} legal={legal} table={table}>
      <Prompt notice={notice} name={players[seen.mover]?.name}>
        {promptFor(props)}
      </Prompt>
      <Hand>
        {hand.map((card) => (
          <HandCard key={card} {...choice.propsOf(card)} from="stock" />
        ))}
      </Hand>
      <div className={styles.bar}>
        <h2>{kept.length === HAND_SIZE && say.worth(worthOf(kept))}</h2>
        <Button
          tone="accent"
          unavailable={!may('knock')}
          {...pressProps({ onTap: () => send('knock') })}
        >
          {words.move({ type: 'knock' })}
        </Button>
        <GiveUp {...props} />
      </div>
    </CardTable>
  );
}

function Showdown({ seen, legal, mover, players, notice, send }: Props): ReactNode {
  const [ready] = legal;
  const waited = ready?.seat ?? mover;
  return (
    <CardTable className={styles.showdown} seen={seen} legal={legal}>
      <h2>{say.round(seen.round, seen.rounds)}</h2>
      <ul>
        {seen.hands.map((cards, seat) => (
          <li key={seat}>
            <Plate seat={seat} score={seen.scores[seat]}>
              {seat === seen.knocker && <mark className={styles.knocked}>{say.knocked}</mark>}
            </Plate>
            <Fan>
              {cards.map((card) => (
                <Card key={card} card={card} turnsUp />
              ))}
            </Fan>
            <strong>+{seen.points?.[seat]}</strong>
          </li>
        ))}
      </ul>
      <Prompt notice={notice} name={waited === null ? undefined : players[waited]?.name}>
        {ready || waited === null ? say.showdown : say.waiting}
      </Prompt>
      <Button
        tone="accent"
        disabled={!ready}
        data-lit
        {...pressProps({ onTap: () => ready && send(ready.text) })}
      >
        {words.move({ type: 'ready' })}
      </Button>
    </CardTable>
  );
}

export function Board(props: Props): ReactNode {
  if (props.ending) return <GameOver {...props} />;
  return props.seen.points ? <Showdown {...props} /> : <Turn {...props} />;
}
