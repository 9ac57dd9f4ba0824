import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type MouseEvent,
  type ReactNode,
} from 'react';
import type { Blackjack } from '../../../../machines/blackjack/game.ts';
import { Button } from '../../../ui/Button.tsx';
import { Confirm } from '../../../ui/Confirm.tsx';
import { offerFocus } from '../../../ui/focus.ts';
import { useKeys } from '../../../ui/keys.ts';
import { useText } from '../../../ui/settings.ts';
import type { BoardProps } from '../../page.ts';
import { boardWords } from '../messages/board.ts';
import { moveNames } from '../messages/words.ts';
import { Betting } from './Betting.tsx';
import styles from './Controls.module.css';

type Props = BoardProps<Blackjack>;
type HandMove = 'hit' | 'stand' | 'double' | 'split' | 'surrender';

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

function NextRound({
  players,
  send,
  onRepeat,
}: Props & { readonly onRepeat: () => void }): ReactNode {
  const words = useText(boardWords);
  const names = useText(moveNames);
  const [isQuitting, setQuitting] = useState(false);
  const people = players.filter(({ bot }) => bot === undefined);
  return (
    <>
      <div className={styles.row}>
        <Button ref={offerFocus} tone="accent" onClick={onRepeat}>
          {people.length > 1 ? words.repeatAll : words.repeat}
        </Button>
      </div>
      <div className={styles.row}>
        <Button onClick={() => send('again')}>{words.change}</Button>
        <Button onClick={() => setQuitting(true)}>{names.quit}</Button>
      </div>
      {isQuitting && (
        <Confirm
          question={words.quitQuestion}
          answers={[{ label: names.quit, move: 'quit' }]}
          send={send}
          onClose={() => setQuitting(false)}
        />
      )}
    </>
  );
}

/** One tap starts the next round and, as each person's turn to bet comes, repeats their bet. */
function useRepeatedBets({ seen, legal, mover, send }: Props): () => void {
  const round = useRef(0);
  const betAgain = useEffectEvent(() => {
    const lastBet = seen.seats[mover ?? 0]?.lastBet;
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
  const { seen, legal, mover, send, dismissNotice } = props;
  const repeat = useRepeatedBets(props);
  const place = seen.seats[mover ?? 0];
  const phase = legal.length > 0 ? seen.phase : null;
  const decision = `${seen.round} ${phase} ${mover} ${seen.active?.hand}`;
  const lastTapped = useRef(decision);

  // The second half of a double tap must not decide for the next hand or the next player.
  const guard = (event: MouseEvent): void => {
    if (event.detail <= 1) lastTapped.current = decision;
    if (lastTapped.current === decision) return;
    event.preventDefault();
    event.stopPropagation();
  };

  return (
    <div key={decision} className={styles.controls} onClickCapture={guard}>
      {phase === 'betting' && place && (
        <Betting {...{ place, legal, send }} onEdit={dismissNotice} />
      )}
      {phase === 'insurance' && <Insurance {...props} />}
      {phase === 'playersHands' && <HandButtons {...props} />}
      {phase === 'result' && <NextRound {...props} onRepeat={repeat} />}
    </div>
  );
}
