import { Lightbulb, Pause, Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { ask } from '../table/computer.ts';
import { tableWords } from '../table/messages.ts';
import { Table } from '../table/Table.tsx';
import { useTable, type RunningTable } from '../table/useTable.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { language, useText } from '../ui/settings.ts';
import { toast } from '../ui/toasts.ts';
import {
  useBackToCover,
  useChangeElsewhere,
  useStorageWarning,
  useWakeLock,
} from './duringPlay.ts';
import { Headline, WaysOn } from './Ending.tsx';
import { Frame } from './Frame.tsx';
import { Message } from './Message.tsx';
import { appWords } from './messages.ts';
import { routes } from './routes.ts';
import { Slot } from './storage/slot.ts';
import { Stored, type Address, type StoredGame } from './Stored.tsx';

function Tools({ table }: { readonly table: RunningTable }): ReactNode {
  const words = useText(tableWords);
  const { state, send, hint, askHint, dropHint } = table;
  const isPaused = state.matches('paused');
  return (
    <>
      {state.context.clock && (
        <IconButton
          icon={isPaused ? Play : Pause}
          tone={isPaused ? 'accent' : 'quiet'}
          label={isPaused ? words.resume : words.pause}
          disabled={!state.hasTag('takesMoves')}
          onClick={() => send({ type: isPaused ? 'resume' : 'pause' })}
        />
      )}
      <IconButton
        icon={Lightbulb}
        label={words.hint}
        aria-pressed={hint !== null}
        disabled={!askHint}
        onClick={hint ? dropHint : (askHint ?? undefined)}
      />
    </>
  );
}

function slotFor({ id, text, match }: StoredGame): Slot {
  return new Slot(id, text, match, (copy) => {
    toast.set({ text: appWords[language.get()].forked });
    navigate(routes.table(match.game.id, copy), { replace: true });
  });
}

function LiveGame({ game }: { readonly game: StoredGame }): ReactNode {
  const { id, kit, match, page, title } = game;
  const [slot] = useState(() => slotFor(game));
  const table = useTable({ match, ask, save: (played) => slot.save(played) });

  useWakeLock(!table.state.matches('over'));
  useBackToCover(table);
  useStorageWarning(id);

  const ending = {
    headline: <Headline match={match} />,
    actions: <WaysOn match={match} id={id} />,
  };
  return (
    <Frame
      title={title}
      gameId={kit.game.id}
      page={page}
      opened={game}
      tools={<Tools table={table} />}
    >
      <Table kit={kit} page={page} table={table} ending={ending} />
    </Frame>
  );
}

export function GameScreen({ gameId, id }: Address): ReactNode {
  const words = useText(appWords);
  const [hasChanged, acknowledge] = useChangeElsewhere(id);
  if (hasChanged) {
    return (
      <Frame title={words.brand} gameId={gameId}>
        <Message title={words.elsewhere}>
          <Button tone="accent" onClick={acknowledge}>
            {words.continueHere}
          </Button>
        </Message>
      </Frame>
    );
  }
  return (
    <Stored gameId={gameId} id={id}>
      {(game) => <LiveGame game={game} />}
    </Stored>
  );
}
