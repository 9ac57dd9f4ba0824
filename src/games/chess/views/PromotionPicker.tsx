import { X } from 'lucide-react';
import { useLayoutEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { uiWords, useText } from 'spieltisch/react';
import { pieceWords } from '../../../../machines/chess/messages/pieces.ts';
import type { BoardMove } from '../../../../machines/chess/movegen.ts';
import { PROMOTIONS, type Side } from '../../../../machines/chess/pieces.ts';
import { boardWords } from '../messages/board.ts';
import { PieceImage } from './PieceImage.tsx';
import styles from './PromotionPicker.module.css';

interface PromotionPickerProps {
  readonly side: Side;
  readonly moves: readonly BoardMove[];
  readonly onChoose: (san: string) => void;
  readonly onCancel: () => void;
}

export function PromotionPicker({
  side,
  moves,
  onChoose,
  onCancel,
}: PromotionPickerProps): ReactNode {
  const words = useText(boardWords);
  const { roles } = useText(pieceWords);
  const { cancel } = useText(uiWords);
  const picker = useRef<HTMLFieldSetElement>(null);
  const options = PROMOTIONS.flatMap((role) =>
    moves.filter(({ promotion }) => promotion === role).map(({ san }) => ({ role, san })),
  );

  // Shortcuts are off inside a dialog, where Escape would close all of it.
  function cancelOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    onCancel();
  }

  // The focus goes to the queen, and afterwards back to the board.
  useLayoutEffect(() => {
    const before = document.activeElement;
    picker.current?.querySelector('button')?.focus();
    return () => {
      if (before instanceof HTMLElement) before.focus();
    };
  }, []);

  return (
    <div className={styles.shade} role="presentation" onKeyDown={cancelOnEscape}>
      <fieldset ref={picker} className={styles.picker} aria-label={words.promote}>
        {options.map(({ role, san }) => (
          <button key={role} type="button" aria-label={roles[role]} onClick={() => onChoose(san)}>
            <PieceImage piece={{ side, role }} />
          </button>
        ))}
        <button type="button" aria-label={cancel} onClick={onCancel}>
          <X aria-hidden />
        </button>
      </fieldset>
    </div>
  );
}
