import type { ReactNode } from 'react';
import type { Nim } from '../../../../machines/nim/game.ts';
import type { BoardProps, SetupProps } from '../../../table/page.ts';
import { Button, ButtonRow } from '../../../ui/Button.tsx';
import { usePlayers } from '../../../ui/players.ts';
import { Prompt } from '../../../ui/Prompt.tsx';
import { Result } from '../../../ui/Result.tsx';
import { Seats } from '../../../ui/Seats.tsx';
import { useText } from '../../../ui/settings.ts';
import { StartForm } from '../../../ui/StartForm.tsx';
import { kit } from '../kit.ts';
import { title } from '../messages/title.ts';
import styles from './views.module.css';

export function SetupForm({ start }: SetupProps<Nim>): ReactNode {
  const players = usePlayers(2);
  return (
    <StartForm players={players} onStart={() => start({ players })}>
      <Seats count={players.length} />
    </StartForm>
  );
}

export function Rules(): ReactNode {
  return <p>{useText(title).tagline}</p>;
}

export function Board({ seen, legal, players, send, notice, ending }: BoardProps<Nim>): ReactNode {
  const words = useText(kit.words);
  const { tagline } = useText(title);
  if (ending) return <Result ending={ending} reason={tagline} />;
  return (
    <div className={styles.board}>
      <p role="img" aria-label={String(seen.sticks)}>
        {'|'.repeat(seen.sticks)}
      </p>
      <Prompt notice={notice} name={players[seen.mover]?.name}>
        {tagline}
      </Prompt>
      <ButtonRow>
        {legal.map((move) => (
          <Button key={move.text} tone="accent" onClick={() => send(move.text)}>
            {words.move(move)}
          </Button>
        ))}
      </ButtonRow>
    </div>
  );
}
