import type { ReactNode } from 'react';
import { Button, ButtonRow } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import { uiWords } from './messages.ts';
import { useText } from './settings.ts';

interface ConfirmProps {
  readonly question: string;
  /** The ways to say yes, each with the move that it makes. */
  readonly answers: readonly { readonly label: string; readonly move: string }[];
  readonly tone?: 'danger' | 'accent';
  readonly send: (move: string) => void;
  readonly onClose: () => void;
}

/** Stands before a move that gives up a game, so that no stray tap can make it. */
export function Confirm({
  question,
  answers,
  tone = 'danger',
  send,
  onClose,
}: ConfirmProps): ReactNode {
  const { cancel } = useText(uiWords);
  const answer = (move: string): void => {
    onClose();
    send(move);
  };
  return (
    <Dialog title={question} onClose={onClose}>
      <ButtonRow>
        {/* The second click of the double click that opened it is no answer. */}
        {answers.map(({ label, move }) => (
          <Button key={move} tone={tone} onClick={({ detail }) => detail <= 1 && answer(move)}>
            {label}
          </Button>
        ))}
        <Button onClick={onClose}>{cancel}</Button>
      </ButtonRow>
    </Dialog>
  );
}
