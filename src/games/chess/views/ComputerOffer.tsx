import { Bot } from 'lucide-react';
import { use, useState, type ReactNode } from 'react';
import {
  Button,
  Dialog,
  labelled,
  ownerAgainst,
  Segments,
  Select,
  StartContext,
  useComputerOptions,
  useText,
} from 'spieltisch/react';
import { turnOf } from '../../../../machines/chess/fen.ts';
import { LEVELS } from '../../../../machines/chess/levels.ts';
import { pieceWords } from '../../../../machines/chess/messages/pieces.ts';
import { words as gameWords } from '../../../../machines/chess/messages/words.ts';
import { SIDES } from '../../../../machines/chess/pieces.ts';
import type { Setup } from '../../../../machines/chess/setup.ts';
import { boardWords } from '../messages/board.ts';
import styles from './Board.module.css';

interface OpponentDialogProps {
  readonly fen: string;
  readonly onStart: (setup: Setup) => void;
  readonly onClose: () => void;
}

function OpponentDialog({ fen, onStart, onClose }: OpponentDialogProps): ReactNode {
  const { computer: words, editor } = useText(boardWords);
  const { sides } = useText(pieceWords);
  const levels = useComputerOptions(LEVELS, useText(gameWords).levels);
  const [side, setSide] = useState(turnOf(fen));
  const [level, setLevel] = useState('medium');

  function start(): void {
    const players = ownerAgainst(level);
    onStart({ fen, players: side === 'white' ? players : players.toReversed() });
  }

  return (
    <Dialog title={words.offer} onClose={onClose}>
      <Segments
        label={words.side}
        options={labelled(SIDES, sides)}
        value={side}
        onChange={setSide}
      />
      <Select label={words.level} options={levels} value={level} onChange={setLevel} />
      <Button tone="accent" onClick={start}>
        {editor.start}
      </Button>
    </Dialog>
  );
}

/** An imported position names no players, so it opens for two people. This gives one of them an opponent. */
export function ComputerOffer({ fen }: { readonly fen: string }): ReactNode {
  const { computer: words } = useText(boardWords);
  const start = use(StartContext);
  const [isOpen, setOpen] = useState(false);
  if (!start) return null;
  return (
    <div className={styles.answers}>
      <Button icon={Bot} onClick={() => setOpen(true)}>
        {words.offer}
      </Button>
      {isOpen && <OpponentDialog fen={fen} onStart={start} onClose={() => setOpen(false)} />}
    </div>
  );
}
