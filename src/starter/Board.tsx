import type { ReactNode } from 'react';
import { Button, Card, CountUp, Prompt, Result, Travel, type BoardProps } from 'spieltisch/react';
import styles from './Board.module.css';
import type { ThirtyOne } from './game.ts';
import { HAND_SIZE, worthOf } from './rules.ts';
import { boardWords as say, words } from './words.ts';

// A board draws `seen` and sends moves as text. It decides no rule: `legal` says what can be done.

type Props = BoardProps<ThirtyOne>;

function Plate({ seen, players, seat }: Props & { readonly seat: number }): ReactNode {
  return (
    <p className={styles.plate} data-active={!seen.points && seen.mover === seat}>
      <span className="ellipsis">{players[seat]?.name}</span>
      <b>
        <CountUp value={seen.scores[seat] ?? 0} />
      </b>
      {seen.knocker === seat && <mark>{say.knocked}</mark>}
    </p>
  );
}

/** A seat with small cards. At the showdown it also has the points that they make. */
function Player(props: Props & { readonly seat: number }): ReactNode {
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

function Showdown(props: Props): ReactNode {
  return (
    <ul className={styles.showdown}>
      {props.seen.hands.map((_, seat) => (
        <Player key={seat} {...props} seat={seat} />
      ))}
    </ul>
  );
}

function Piles({ seen: { stock, open }, legal, send }: Props): ReactNode {
  const mayPick = legal.some(({ type }) => type === 'draw');
  return (
    <div className={styles.piles}>
      <button aria-label={say.stock(stock)} disabled={!mayPick} onClick={() => send('draw')}>
        <Card card={null} data-anchor="stock" />
        <b className={styles.count}>{stock}</b>
      </button>
      {open && (
        <button aria-label={say.open(open)} disabled={!mayPick} onClick={() => send('take')}>
          <Card key={open} card={open} data-travel={open} data-from="others" />
        </button>
      )}
    </div>
  );
}

function Hand({ seen, legal, send, seat }: Props & { readonly seat: number }): ReactNode {
  const mayDiscard = legal.some(({ type }) => type === 'discard');
  return (
    <div className={styles.hand}>
      {seen.hands[seat]?.map((card, place) => (
        <button
          key={card ?? place}
          aria-label={card ? words.move({ type: 'discard', card }) : undefined}
          disabled={!mayDiscard}
          onClick={() => send(`discard ${card}`)}
        >
          <Card card={card} data-travel={card ?? undefined} data-from="stock" />
        </button>
      ))}
    </div>
  );
}

function promptFor({ seen, legal }: Props): string {
  if (legal.length === 0) return say.waiting;
  if (legal.some(({ type }) => type === 'discard')) return say.discard;
  return seen.knocker === null ? say.choose : say.lastTurn;
}

function Turn(props: Props): ReactNode {
  const { seen, legal, viewer, players, notice, send } = props;
  const near = typeof viewer === 'number' ? viewer : seen.mover;
  const others = seen.hands.map((_, step) => (near + step) % seen.hands.length).slice(1);
  const hand = seen.hands[near]?.filter((card) => card !== null) ?? [];
  const mayKnock = legal.some(({ type }) => type === 'knock');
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
      </div>
      <Prompt className={styles.prompt} notice={notice} name={players[seen.mover]?.name}>
        {promptFor(props)}
      </Prompt>
      <Hand {...props} seat={near} />
      <div className={styles.bar}>
        <Plate {...props} seat={near} />
        <span>{hand.length === HAND_SIZE && say.worth(worthOf(hand))}</span>
        <Button tone="accent" unavailable={!mayKnock} onClick={() => send('knock')}>
          {words.move({ type: 'knock' })}
        </Button>
      </div>
    </Travel>
  );
}

export function Board(props: Props): ReactNode {
  const { seen, legal, mover, players, notice, ending, send } = props;
  if (!seen.points) return <Turn {...props} />;
  if (ending) {
    return (
      <Result ending={ending} reason={say.lastShowdown}>
        <Showdown {...props} />
      </Result>
    );
  }
  const [ready] = legal;
  const seat = ready?.seat ?? mover;
  return (
    <div className={styles.between}>
      <h2>{say.round(seen.round, seen.rounds)}</h2>
      <Showdown {...props} />
      <Prompt notice={notice} name={seat === null ? undefined : players[seat]?.name}>
        {ready || seat === null ? say.showdown : say.waiting}
      </Prompt>
      <Button tone="accent" disabled={!ready} onClick={() => ready && send(ready.text)}>
        {words.move({ type: 'ready' })}
      </Button>
    </div>
  );
}
