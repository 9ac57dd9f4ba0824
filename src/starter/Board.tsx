import { useState, type ReactNode } from 'react';
import {
  Button,
  Card,
  CountUp,
  GameOver,
  GiveUp,
  offerFocus,
  Prompt,
  Travel,
  type BoardProps,
} from 'spieltisch/react';
import styles from './Board.module.css';
import type { ThirtyOne } from './game.ts';
import { HAND_SIZE, worthOf } from './rules.ts';
import { boardWords as say, words } from './words.ts';

// A board draws `seen` and sends moves as text. It decides no rule: `legal` says what can be done.

type Props = BoardProps<ThirtyOne>;
type SeatProps = Props & { readonly seat: number };

function Plate({ seen, players, seat }: SeatProps): ReactNode {
  return (
    <p className={styles.plate} data-active={!seen.points && seen.mover === seat}>
      <span className="ellipsis">{players[seat]?.name}</span>
      <small>
        <b>
          <CountUp value={seen.scores[seat] ?? 0} />
        </b>{' '}
        {say.points}
      </small>
      {seen.knocker === seat && <mark>{say.knocked}</mark>}
    </p>
  );
}

/** A seat with small cards. At the showdown it also has the points that they make. */
function Player(props: SeatProps): ReactNode {
  const { seen, seat } = props;
  const points = seen.points?.[seat];
  return (
    <li className={styles.player}>
      <Plate {...props} />
      <div className={styles.fan}>
        {seen.hands[seat]?.map((card, place) => (
          <Card key={card ?? place} card={card} turnsUp={card !== null} />
        ))}
      </div>
      {points !== undefined && <strong className={styles.points}>+{points}</strong>}
    </li>
  );
}

function Piles({ seen: { stock, open }, legal, send }: Props): ReactNode {
  const mayPick = legal.some(({ type }) => type === 'draw');
  return (
    <div className={styles.piles}>
      <button
        ref={mayPick ? offerFocus : null}
        aria-label={say.stock(stock)}
        disabled={!mayPick}
        onClick={() => send('draw')}
      >
        <Card card={null} data-anchor="stock" />
        <b className={styles.count}>{stock}</b>
      </button>
      <button aria-label={say.open(open)} disabled={!mayPick} onClick={() => send('take')}>
        {open && <Card key={open} card={open} data-travel={open} data-from="others" />}
      </button>
    </div>
  );
}

/** The seat at the near edge. A discard takes two taps, so that no stray one gives a card away. */
function Own(props: SeatProps): ReactNode {
  const { seen, legal, send, seat } = props;
  const [chosen, choose] = useState<string | null>(null);
  const hand = seen.hands[seat] ?? [];
  const known = hand.filter((card) => card !== null);
  const discards = legal.filter((move) => move.type === 'discard');
  const discard = discards.find(({ card }) => card === chosen);
  const kept = known.filter((card) => card !== discard?.card);

  function confirm(): void {
    if (discard) send(discard.text);
    choose(null);
  }

  return (
    <>
      <div className={styles.hand}>
        {hand.map((card, place) => (
          <button
            key={card ?? place}
            ref={discards.length > 0 && place === 0 ? offerFocus : null}
            aria-pressed={card === discard?.card}
            disabled={discards.length === 0}
            onClick={() => choose(card)}
          >
            <Card card={card} data-travel={card ?? undefined} data-from="stock" />
          </button>
        ))}
      </div>
      <div className={styles.bar}>
        <Plate {...props} />
        <h2>{kept.length === HAND_SIZE && say.worth(worthOf(kept))}</h2>
        {discards.length > 0 ? (
          <Button key="discard" tone="accent" disabled={!discard} onClick={confirm}>
            {say.confirm}
          </Button>
        ) : (
          // It can be pressed even so, and the table then says why not.
          <Button
            tone="accent"
            unavailable={!legal.some(({ type }) => type === 'knock')}
            onClick={() => send('knock')}
          >
            {words.move({ type: 'knock' })}
          </Button>
        )}
      </div>
    </>
  );
}

function promptFor({ seen, legal }: Props): string {
  if (legal.length === 0) return say.waiting;
  if (legal.some(({ type }) => type === 'discard')) return say.discard;
  return seen.knocker === null ? say.choose : say.lastTurn;
}

function Turn(props: Props): ReactNode {
  const { seen, viewer, players, notice } = props;
  const near = typeof viewer === 'number' ? viewer : seen.mover;
  const others = seen.hands.map((_, step) => (near + step) % seen.hands.length).slice(1);
  return (
    <Travel watch={seen} className={styles.board}>
      <ul className={styles.others} data-anchor="others">
        {others.map((seat) => (
          <Player key={seat} {...props} seat={seat} />
        ))}
      </ul>
      <div className={styles.middle}>
        <h2>{say.round(seen.round, seen.rounds)}</h2>
        <Piles {...props} />
        <div className={styles.giveUp}>
          <GiveUp {...props} />
        </div>
      </div>
      <Prompt className={styles.prompt} notice={notice} name={players[seen.mover]?.name}>
        {promptFor(props)}
      </Prompt>
      <Own {...props} seat={near} />
    </Travel>
  );
}

function Showdown(props: Props): ReactNode {
  const { seen, legal, mover, players, notice, send } = props;
  const [ready] = legal;
  const seat = ready?.seat ?? mover;
  return (
    <div className={styles.between}>
      <h2>{say.round(seen.round, seen.rounds)}</h2>
      <ul className={styles.showdown}>
        {players.map((_, each) => (
          <Player key={each} {...props} seat={each} />
        ))}
      </ul>
      <Prompt notice={notice} name={seat === null ? undefined : players[seat]?.name}>
        {ready || seat === null ? say.showdown : say.waiting}
      </Prompt>
      <Button
        ref={ready && offerFocus}
        tone="accent"
        disabled={!ready}
        onClick={() => ready && send(ready.text)}
      >
        {words.move({ type: 'ready' })}
      </Button>
    </div>
  );
}

export function Board(props: Props): ReactNode {
  if (props.ending) return <GameOver {...props} />;
  return props.seen.points ? <Showdown {...props} /> : <Turn {...props} />;
}
