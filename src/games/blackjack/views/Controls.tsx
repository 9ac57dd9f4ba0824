import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { formats } from 'spieltisch/core';
import { Button, Confirm, offerFocus, useKeys, useText, type BoardProps } from 'spieltisch/react';
import { moveNames } from '../../../../machines/blackjack/messages/words.ts';
import { PLAIN_MOVES } from '../../../../machines/blackjack/notation.ts';
import type { SeenSeat } from '../../../../machines/blackjack/observation.ts';
import type { Blackjack } from '../../../../machines/blackjack/types.ts';
import { boardWords } from '../messages/board.ts';
import { Betting } from './Betting.tsx';
import styles from './Controls.module.css';

type Props = BoardProps<Blackjack>;
type HandMove = 'hit' | 'stand' | 'double' | 'split' | 'surrender';

/** The seat at this screen that is to decide. Coming back to the table is no decision. */
export function deciderOf({ legal }: Props): number | undefined {
  return legal.find(({ type }) => type !== 'sitin')?.seat;
}

function HandButtons({ seen, legal, hint, send }: Props): ReactNode {
  const { keys } = useText(boardWords);
  const names = useText(moveNames);
  const extras: HandMove[] = seen.rules.surrender
    ? ['double', 'split', 'surrender']
    : ['double', 'split'];
  const main: HandMove[] = ['hit', 'stand'];
  const shortcuts = [...main, ...extras].map(
    (move) => [keys[move].toLowerCase(), () => send(move)] as const,
  );
  useKeys(Object.fromEntries(shortcuts));

  return [main, extras].map((row) => (
    <div key={row[0]} className={styles.row}>
      {row.map((move) => (
        <Button
          key={move}
          ref={move === 'stand' ? offerFocus : undefined}
          tone={row === main ? 'accent' : 'plain'}
          shortcut={keys[move]}
          unavailable={!legal.some(({ type }) => type === move)}
          data-hinted={hint?.move === move || undefined}
          onClick={() => send(move)}
        >
          {names[move]}
        </Button>
      ))}
    </div>
  ));
}

function Insurance({ send }: Props): ReactNode {
  const names = useText(moveNames);
  return (
    <div className={styles.row}>
      <Button onClick={() => send('insure')}>{names.insure}</Button>
      <Button ref={offerFocus} tone="accent" onClick={() => send('decline')}>
        {names.decline}
      </Button>
    </div>
  );
}

function repeatableBet(place: SeenSeat | undefined): number | undefined {
  const isPossible =
    place?.status === 'playing' && place.lastBet > 0 && place.lastBet <= place.chips;
  return isPossible ? place.lastBet : undefined;
}

function NextRound({
  seen,
  seats,
  send,
  onRepeat,
}: Props & { readonly onRepeat: () => void }): ReactNode {
  const words = useText(boardWords);
  const names = useText(moveNames);
  const [isQuitting, setQuitting] = useState(false);
  const { number } = useText(formats);
  const quit = seen.online ? names.leave : names.quit;
  const stakes = seats.flatMap((seat) => repeatableBet(seen.seats[seat]) ?? []);
  const sum = number(stakes.reduce((all, chips) => all + chips, 0));
  return (
    <>
      <div className={styles.row}>
        <Button ref={offerFocus} tone="accent" onClick={onRepeat}>
          {stakes.length === 0
            ? names.again
            : words[stakes.length > 1 ? 'repeatAll' : 'repeat'](sum)}
        </Button>
      </div>
      <div className={styles.row}>
        {stakes.length > 0 && <Button onClick={() => send('again')}>{words.change}</Button>}
        <Button onClick={() => setQuitting(true)}>{quit}</Button>
      </div>
      {isQuitting && (
        <Confirm
          question={seen.online ? words.leaveQuestion : words.quitQuestion}
          answers={[{ label: quit, move: 'quit' }]}
          send={send}
          onClose={() => setQuitting(false)}
        />
      )}
    </>
  );
}

/** One tap starts the next round and, as each person's turn to bet comes, repeats their bet. */
function useRepeatedBets(props: Props): () => void {
  const { seen, legal, send } = props;
  const round = useRef(0);
  const betAgain = useEffectEvent(() => {
    const lastBet = repeatableBet(seen.seats[deciderOf(props) ?? -1]);
    // Across devices each seat answers for itself.
    if (seen.phase === 'result' && seen.round === round.current - 1 && seen.online) send('again');
    if (seen.phase === 'betting' && seen.round === round.current && lastBet) send(`bet ${lastBet}`);
  });
  useEffect(() => {
    if (legal.length > 0) betAgain();
  }, [legal]);
  return () => {
    round.current = seen.round + 1;
    send('again');
  };
}

export function Controls(props: Props): ReactNode {
  const { seen, legal, send, dismissNotice } = props;
  const names = useText(moveNames);
  const repeat = useRepeatedBets(props);
  const decider = deciderOf(props);
  const place = seen.seats[decider ?? 0];
  const phase = decider === undefined ? null : seen.phase;
  const decision = `${seen.round} ${phase} ${decider} ${seen.active?.hand}`;
  const comeback = legal.find(({ type }) => type === 'sitin');

  return (
    <div key={decision} className={styles.controls}>
      {phase === 'betting' && place && (
        <Betting {...{ place, legal, send }} mayQuit={!seen.online} onEdit={dismissNotice} />
      )}
      {phase === 'insurance' && <Insurance {...props} />}
      {phase === 'playersHands' && <HandButtons {...props} />}
      {phase === 'result' && <NextRound {...props} onRepeat={repeat} />}
      {phase === null && comeback && (
        <div className={styles.row}>
          <Button ref={offerFocus} tone="accent" onClick={() => send(comeback.text)}>
            {names.sitin}
          </Button>
        </div>
      )}
    </div>
  );
}

export function GoOn({ onClick }: { readonly onClick: () => void }): ReactNode {
  return (
    <div className={styles.controls}>
      <div className={styles.row}>
        <Button ref={offerFocus} tone="accent" data-go-on onClick={onClick}>
          {useText(boardWords).goOn}
        </Button>
      </div>
    </div>
  );
}

/** In a review, the better decision stands where its button was. */
export function Recommended({ hint }: Props): ReactNode {
  const names = useText(moveNames);
  const move = PLAIN_MOVES.find((type) => type === hint?.move);
  return <div className={styles.recommended}>{move && <p data-hinted>{names[move]}</p>}</div>;
}
