import { useState, type ReactNode } from 'react';
import {
  chooseFirst,
  createSetting,
  Seats,
  Segments,
  StartForm,
  StoredSwitch,
  useFirstOptions,
  usePlayers,
  useText,
  type SetupProps,
} from 'spieltisch/react';
import * as v from 'valibot';
import { FIRST_OF_MATCH } from '../../../../machines/kartentreppe/rematch.ts';
import { SEATS, type Side } from '../../../../machines/kartentreppe/rules.ts';
import type { Kartentreppe } from '../../../../machines/kartentreppe/types.ts';
import { setupWords } from '../messages/setup.ts';

const playsMatch = createSetting('kartentreppe.match', v.boolean(), false);

export function SetupForm({ start }: Pick<SetupProps<Kartentreppe>, 'start'>): ReactNode {
  const words = useText(setupWords);
  const players = usePlayers(SEATS.length);
  const options = useFirstOptions();
  const [first, setFirst] = useState<Side | 'random'>('random');
  return (
    <StartForm
      players={players}
      onStart={() =>
        start({
          players,
          first: chooseFirst(first),
          match: playsMatch.get() ? FIRST_OF_MATCH : undefined,
        })
      }
    >
      <Seats count={SEATS.length} />
      <Segments label={words.whoStarts} options={options} value={first} onChange={setFirst} />
      <StoredSwitch label={words.match} store={playsMatch} />
    </StartForm>
  );
}
