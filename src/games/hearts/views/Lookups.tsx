import { History, NotebookText } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, Dialog, IconButton, useText, type BoardProps } from 'spieltisch/react';
import type { Hearts } from '../../../../machines/hearts/types.ts';
import { boardWords } from '../messages/board.ts';
import { Sheet } from './Sheet.tsx';
import { Plays } from './Turn.tsx';

interface SheetButtonProps extends BoardProps<Hearts> {
  /** Given while a hand has just been scored. The sheet is then open by itself. */
  readonly onRead?: () => void;
}

export function SheetButton({ seen, onRead }: SheetButtonProps): ReactNode {
  const words = useText(boardWords);
  const [isAsked, setAsked] = useState(false);
  function close(): void {
    setAsked(false);
    onRead?.();
  }
  return (
    <>
      <IconButton icon={NotebookText} label={words.sheet} onClick={() => setAsked(true)} />
      {(isAsked || onRead) && (
        <Dialog title={words.sheet} onClose={close}>
          <div className="stack">
            <Sheet seen={seen} />
            <p>{words.endsAt(seen.target)}</p>
            {onRead && (
              <Button tone="accent" data-lit data-go-on onClick={close}>
                {words.nextHand}
              </Button>
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}

export function LastTrickButton({ log }: BoardProps<Hearts>): ReactNode {
  const words = useText(boardWords);
  const [isOpen, setOpen] = useState(false);
  const last = log.findLast((entry) => entry.type === 'took');
  return (
    <>
      <IconButton icon={History} label={words.lastTrick} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={words.lastTrick} onClose={() => setOpen(false)}>
          {last ? <Plays plays={last.trick} taken={last} /> : <p>{words.noTrick}</p>}
        </Dialog>
      )}
    </>
  );
}
