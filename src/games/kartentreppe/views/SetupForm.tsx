import { useState, type ReactNode } from 'react';
import type { Kartentreppe } from '../../../../machines/kartentreppe/game.ts';
import { SEATS, type Side } from '../../../../machines/kartentreppe/rules.ts';
import { Segments } from '../../../ui/Fields.tsx';
import { Seats, StartForm, drawLot, useFirstOptions, usePlayers } from '../../../ui/Seats.tsx';
import { useText } from '../../../ui/settings.ts';
import type { SetupProps } from '../../page.ts';
import { boardWords } from '../messages/board.ts';

export function SetupForm({ start }: SetupProps<Kartentreppe>): ReactNode {
  const words = useText(boardWords);
  const players = usePlayers(SEATS.length);
  const options = useFirstOptions(players);
  const [first, setFirst] = useState<Side | 'lot'>('lot');
  return (
    <StartForm onStart={() => start({ players, first: drawLot(first) })}>
      <Seats count={SEATS.length} />
      <Segments label={words.whoStarts} options={options} value={first} onChange={setFirst} />
    </StartForm>
  );
}
