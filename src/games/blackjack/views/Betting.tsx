import { DoorOpen, Eraser } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { FLAT_BET, CHIP_VALUES } from '../../../../machines/blackjack/chips.ts';
import type { Move } from '../../../../machines/blackjack/notation.ts';
import type { SeenSeat } from '../../../../machines/blackjack/observation.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { Confirm } from '../../../ui/Confirm.tsx';
import { offerFocus } from '../../../ui/keys.ts';
import { useText } from '../../../ui/settings.ts';
import { boardWords } from '../messages/board.ts';
import { moveNames } from '../messages/words.ts';
import { Chip } from './Chip.tsx';
import styles from './Controls.module.css';

interface BettingProps {
  readonly place: SeenSeat;
  readonly legal: readonly Move[];
  readonly send: (move: string) => void;
  readonly onEdit: () => void;
}

/** The last bet is offered again. The first chip or key replaces it, and further chips add up. */
export function Betting({ place, legal, send, onEdit }: BettingProps): ReactNode {
  const words = useText(boardWords);
  const names = useText(moveNames);
  const [typed, setTyped] = useState<string | null>(null);
  const [isLeaving, setLeaving] = useState(false);
  const amount = typed ?? String(Math.min(place.lastBet || FLAT_BET, Math.floor(place.chips)));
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
            data-unavailable={
              !legal.some((move) => move.type === 'bet' && move.chips === value) || undefined
            }
            onClick={() => edit(String((Number(typed) || 0) + value))}
          >
            <Chip value={value}>{value}</Chip>
          </button>
        ))}
      </div>
      <form
        className={styles.row}
        onSubmit={(event) => {
          event.preventDefault();
          send(`bet ${amount}`);
        }}
      >
        <IconButton icon={DoorOpen} label={names.leave} onClick={() => setLeaving(true)} />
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
      </form>
      {isLeaving && (
        <Confirm
          question={words.leaveQuestion}
          answers={[{ label: names.leave, move: 'leave' }]}
          send={send}
          onClose={() => setLeaving(false)}
        />
      )}
    </>
  );
}
