import { History, NotebookText } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, Dialog, IconButton, offerFocus, useText, type BoardProps } from 'spieltisch/react';
import type { Hearts } from '../../../../machines/hearts/game.ts';
import { boardWords } from '../messages/board.ts';
import { Sheet } from './Sheet.tsx';
import { Plays } from './Turn.tsx';

/** The sheet opens by itself when a hand has been scored, and goes at the latest with the next trick. */
export function SheetButton({ seen, players, wholeLog }: BoardProps<Hearts>): ReactNode {
  const words = useText(boardWords);
  const [isAsked, setAsked] = useState(false);
  const [handsRead, setHandsRead] = useState(seen.sheet.length);
  const isPlayed = !wholeLog && players.some(({ bot }) => !bot);
  const isDue = isPlayed && seen.sheet.length > handsRead && seen.tricks.length === 0;
  function close(): void {
    setAsked(false);
    setHandsRead(seen.sheet.length);
  }
  return (
    <>
      <IconButton icon={NotebookText} label={words.sheet} onClick={() => setAsked(true)} />
      {(isAsked || isDue) && (
        <Dialog title={words.sheet} onClose={close}>
          <div className="stack">
            <Sheet seen={seen} />
            <p>{words.endsAt(seen.target)}</p>
            {isDue && (
              <Button ref={offerFocus} tone="accent" data-go-on onClick={close}>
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
