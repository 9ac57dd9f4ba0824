import { DoorOpen, Eraser } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, Confirm, Form, IconButton, offerFocus, useText } from 'spieltisch/react';
import { FLAT_BET, CHIP_VALUES } from '../../../../machines/blackjack/chips.ts';
import { moveNames } from '../../../../machines/blackjack/messages/words.ts';
import type { Move } from '../../../../machines/blackjack/notation.ts';
import type { SeenSeat } from '../../../../machines/blackjack/observation.ts';
import { boardWords } from '../messages/board.ts';
import { Chip } from './Chip.tsx';
import styles from './Controls.module.css';

interface BettingProps {
  readonly place: SeenSeat;
  readonly legal: readonly Move[];
  readonly mayQuit: boolean;
  readonly send: (move: string) => void;
  readonly onEdit: () => void;
}

/** The last bet is offered again. The first chip or key replaces it, and further chips add up. */
export function Betting({ place, legal, mayQuit, send, onEdit }: BettingProps): ReactNode {
  const words = useText(boardWords);
  const names = useText(moveNames);
  const [typed, setTyped] = useState<string | null>(null);
  const [isLeaving, setLeaving] = useState(false);
  // A last bet that is now too high gives way to a small one, never to all that is left.
  const offers = [place.lastBet, FLAT_BET, 1];
  const amount = typed ?? String(offers.find((chips) => chips > 0 && chips <= place.chips));
  const isOffered = (chips: number): boolean =>
    legal.some((move) => move.type === 'bet' && move.chips === chips);
  const edit = (text: string): void => {
    setTyped(text);
    onEdit();
  };

  return (
    <>
      <div className={styles.chips}>
        {CHIP_VALUES.map((value) => (
          <button
            key={value}
            type="button"
            aria-label={words.addChip(value)}
            data-unavailable={!isOffered(value) || undefined}
            onClick={() =>
              isOffered(value) ? edit(String((Number(typed) || 0) + value)) : send(`bet ${value}`)
            }
          >
            <Chip value={value}>{value}</Chip>
          </button>
        ))}
      </div>
      <Form
        className={styles.row}
        onSubmit={() => {
          send(`bet ${amount}`);
        }}
      >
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
        <Button ref={offerFocus} type="submit" tone="accent">
          {words.bet}
        </Button>
      </Form>
      {isLeaving && (
        <Confirm
          question={mayQuit ? words.stopQuestion : words.leaveQuestion}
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
