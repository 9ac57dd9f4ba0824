import { DoorOpen, Eraser } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import {
  Button,
  Confirm,
  Form,
  IconButton,
  pressProps,
  useDraft,
  useText,
  type BoardProps,
} from 'spieltisch/react';
import { FLAT_BET, CHIP_VALUES } from '../../../../machines/blackjack/chips.ts';
import { moveNames } from '../../../../machines/blackjack/messages/words.ts';
import type { SeenSeat } from '../../../../machines/blackjack/observation.ts';
import type { Blackjack } from '../../../../machines/blackjack/types.ts';
import { boardWords } from '../messages/board.ts';
import { Chip } from './Chip.tsx';
import styles from './Controls.module.css';

interface BettingProps extends Pick<BoardProps<Blackjack>, 'legal'> {
  readonly seat: number | undefined;
  readonly name: string;
  readonly place: SeenSeat;
  readonly mayQuit: boolean;
  readonly send: (move: string) => void;
  readonly onEdit: () => void;
}

/** The last bet is offered again. The first chip or key replaces it, and further chips add up. */
export function Betting(props: BettingProps): ReactNode {
  const { seat, name, place, legal, mayQuit, send, onEdit } = props;
  const words = useText(boardWords);
  const names = useText(moveNames);
  const bets = legal.filter((move) => move.type === 'bet');
  const [typed, setTyped] = useDraft<string>(bets);
  const [isLeaving, setLeaving] = useDraft<boolean>(bets);
  // A last bet that is now too high gives way to a small one, never to all that is left.
  const offers = [place.lastBet, FLAT_BET, 1];
  const amount = typed ?? String(offers.find((chips) => chips > 0 && chips <= place.chips) ?? '');
  const isOffered = (chips: number): boolean => bets.some((move) => move.chips === chips);
  const edit = (text: string): void => {
    setTyped(text);
    onEdit();
  };
  const add = (chips: number): void =>
    isOffered(chips) ? edit(String((Number(typed) || 0) + chips)) : send(`bet ${chips}`);
  const bet = (): void => send(`bet ${amount}`);
  // The next player starts on the button, so that their keys do not add to what is in the field.
  const leaveField = useCallback(
    (button: HTMLButtonElement | null) => {
      if (seat !== undefined && button?.form?.contains(document.activeElement)) button.focus();
    },
    [seat],
  );

  return (
    <>
      <div className={styles.chips}>
        {CHIP_VALUES.map((value) => (
          <button
            key={value}
            type="button"
            aria-label={words.addChip(value)}
            data-unavailable={(bets.length > 0 && !isOffered(value)) || undefined}
            {...pressProps({ onTap: () => add(value) })}
          >
            <Chip value={value}>{value}</Chip>
          </button>
        ))}
      </div>
      <Form className={styles.row} onSubmit={bet}>
        <IconButton
          icon={DoorOpen}
          label={mayQuit ? words.stop : names.leave}
          onClick={() => setLeaving(true)}
        />
        <input
          type="text"
          inputMode="numeric"
          autoComplete="off"
          aria-label={words.amount}
          value={amount}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => edit(target.value)}
        />
        <IconButton icon={Eraser} label={words.clear} onClick={() => edit('')} />
        <Button
          ref={leaveField}
          type="submit"
          tone="accent"
          data-lit
          {...pressProps({ onTap: bet })}
          // A key's click submits the form.
          onClick={undefined}
        >
          {words.bet}
        </Button>
      </Form>
      {isLeaving && (
        <Confirm
          question={mayQuit ? words.stopQuestion(name) : words.leaveQuestion}
          answers={(mayQuit ? (['leave', 'quit'] as const) : (['leave'] as const)).map((move) => ({
            label: names[move],
            move,
          }))}
          send={send}
          onClose={() => setLeaving(false)}
        />
      )}
    </>
  );
}
