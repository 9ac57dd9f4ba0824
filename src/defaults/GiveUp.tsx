import { Flag } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { isHostsForfeit, moveFor } from '../../machines/core/policy.ts';
import type { BoardProps } from '../table/page.ts';
import { IconButton } from '../ui/Button.tsx';
import { Confirm } from '../ui/Confirm.tsx';
import { useText } from '../ui/settings.ts';
import { defaultWords } from './messages.ts';

export function GiveUp({
  game,
  legal,
  forfeited,
  players,
  seats,
  wholeLog,
  send,
}: BoardProps): ReactNode {
  const words = useText(defaultWords);
  const [isAsking, setAsking] = useState(false);
  const { type } = moveFor(game, 'givingUp');
  const moves = isHostsForfeit(game, type)
    ? seats
        .filter((seat) => !players[seat]?.bot && !forfeited?.includes(seat))
        .map((seat) => ({ seat, text: `${type} seat ${seat}` }))
    : legal.filter((move) => move.type === type);
  if (moves.length === 0 || wholeLog) return null;
  const answers = moves.map(({ seat, text }) => ({
    label: words.givesUp(players[seat]?.name ?? ''),
    move: text,
  }));
  return (
    <>
      <IconButton icon={Flag} label={words.giveUp} onClick={() => setAsking(true)} />
      {isAsking && (
        <Confirm
          question={words.giveUpQuestion}
          answers={answers}
          send={send}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
