import type { ReactNode } from 'react';
import { formats } from 'spieltisch/core';
import {
  Button,
  Confirm,
  offerFocus,
  pressProps,
  useDraft,
  useKeys,
  useText,
  type BoardProps,
} from 'spieltisch/react';
import { repeatableBet } from '../../../../machines/blackjack/board/repeat.ts';
import { moveNames } from '../../../../machines/blackjack/messages/words.ts';
import { PLAIN_MOVES } from '../../../../machines/blackjack/notation.ts';
import type { Phase } from '../../../../machines/blackjack/observation.ts';
import type { Blackjack } from '../../../../machines/blackjack/types.ts';
import { boardWords } from '../messages/board.ts';
import { Betting } from './Betting.tsx';
import styles from './Controls.module.css';
import { EXTRA_MOVES, MAIN_MOVES } from './moves.ts';
import { useRepeatedBets } from './useRepeatedBets.ts';

type Props = BoardProps<Blackjack>;

/** The seat at this screen that is to decide. Coming back to the table is no decision. */
export function deciderOf({ legal }: Props): number | undefined {
  return legal.find(({ type }) => type !== 'sitin')?.seat;
}

function HandButtons(props: Props): ReactNode {
  const { seen, legal, hint, send } = props;
  const { keys } = useText(boardWords);
  const names = useText(moveNames);
  const extras = EXTRA_MOVES.filter((move) => move !== 'surrender' || seen.rules.surrender);
  const shortcuts = [...MAIN_MOVES, ...extras].map(
    (move) => [keys[move].toLowerCase(), () => send(move)] as const,
  );
  useKeys(deciderOf(props) === undefined ? {} : Object.fromEntries(shortcuts));

  return [MAIN_MOVES, extras].map((row) => (
    <div key={row[0]} className={styles.row}>
      {row.map((move) => (
        <Button
          key={move}
          tone={row === extras ? 'plain' : 'accent'}
          shortcut={keys[move]}
          unavailable={row === extras && !legal.some(({ type }) => type === move)}
          data-lit={move === 'stand' || undefined}
          data-hinted={hint?.move === move || undefined}
          {...pressProps({ onTap: () => send(move) })}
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
      <Button {...pressProps({ onTap: () => send('insure') })}>{names.insure}</Button>
      <Button data-lit tone="accent" {...pressProps({ onTap: () => send('decline') })}>
        {names.decline}
      </Button>
    </div>
  );
}

function NextRound({
  seen,
  seats,
  legal,
  send,
  onRepeat,
}: Props & { readonly onRepeat: () => void }): ReactNode {
  const words = useText(boardWords);
  const names = useText(moveNames);
  const [isQuitting, setQuitting] = useDraft<boolean>(legal);
  const { number } = useText(formats);
  const quit = seen.online ? names.leave : names.quit;
  const stakes = seats.flatMap((seat) => repeatableBet(seen.seats[seat]) ?? []);
  const sum = number(stakes.reduce((all, chips) => all + chips, 0));
  return (
    <>
      <div className={styles.row}>
        <Button data-lit tone="accent" {...pressProps({ onTap: onRepeat })}>
          {stakes.length === 0
            ? names.again
            : words[stakes.length > 1 ? 'repeatAll' : 'repeat'](sum)}
        </Button>
      </div>
      <div className={styles.row}>
        {stakes.length > 0 && (
          <Button {...pressProps({ onTap: () => send('again') })}>{words.change}</Button>
        )}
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

/** While the dealer is at work, the buttons of the phase before stay where they are. */
const BUTTONS_OF: Partial<Record<Phase, Phase>> = {
  dealing: 'betting',
  dealersHand: 'playersHands',
};

/** Between two decisions the buttons are hidden and not removed, so that a tap lays none of them out. */
export function Controls(props: Props): ReactNode {
  const { seen, seats, players, legal, send, dismissNotice } = props;
  const names = useText(moveNames);
  const decider = deciderOf(props);
  const repeat = useRepeatedBets(props, decider);
  const sitIn = decider === undefined ? legal[0] : undefined;
  const seat = decider ?? seats[0];
  const place = seat === undefined ? undefined : seen.seats[seat];
  const phase = place && !sitIn && seen.phase && (BUTTONS_OF[seen.phase] ?? seen.phase);

  return (
    <div className={styles.controls} data-waiting={legal.length === 0 || undefined}>
      {phase === 'betting' && place && (
        <Betting
          {...{ seat, place, legal, send }}
          name={players[seat ?? 0]?.name ?? ''}
          mayQuit={!seen.online}
          onEdit={dismissNotice}
        />
      )}
      {phase === 'insurance' && <Insurance {...props} />}
      {phase === 'playersHands' && <HandButtons {...props} />}
      {phase === 'result' && <NextRound {...props} onRepeat={repeat} />}
      {sitIn && (
        <div className={styles.row}>
          <Button data-lit tone="accent" {...pressProps({ onTap: () => send(sitIn.text) })}>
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
