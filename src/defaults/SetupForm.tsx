import type { ReactNode } from 'react';
import type { SetupProps } from '../table/page.ts';
import { usePlayers } from '../ui/players.ts';
import { Seats } from '../ui/Seats.tsx';
import { StartForm } from '../ui/StartForm.tsx';

export function SetupForm({ game, start }: SetupProps): ReactNode {
  const players = usePlayers(game.players.min);
  return (
    <StartForm players={players} onStart={() => start({ players })}>
      <Seats count={game.players.min} />
    </StartForm>
  );
}
