import { CalendarDays } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { toSave, type Match } from '../../machines/core/match.ts';
import { humanSeats } from '../../machines/core/moves.ts';
import { replaying } from '../../machines/core/resume.ts';
import type { Save } from '../../machines/core/save.ts';
import { framesOfPast } from '../../machines/host/frames.ts';
import { PAST_MOVES, type Watched } from '../chart/watched.ts';
import { inSlices } from '../games/slices.ts';
import { latestUpdate } from '../table/logic.ts';
import { shownFrame } from '../table/stage.ts';
import { Table } from '../table/Table.tsx';
import { HintButton, PauseButton } from '../table/Tools.tsx';
import { useTable, type RunningTable } from '../table/useTable.ts';
import { askForSave } from '../table/view.ts';
import { Button } from '../ui/Button.tsx';
import { language, useLanguage, useText } from '../ui/settings.ts';
import { toast } from '../ui/toasts.ts';
import { dayOf } from './daily/days.ts';
import { noteResult } from './daily/results.ts';
import { useBackToCover, useChangeElsewhere, useWakeLock } from './duringPlay.ts';
import { NextSteps, Rematch } from './Ending.tsx';
import { Frame } from './Frame.tsx';
import { hostHere } from './hostHere.ts';
import { Message } from './Message.tsx';
import { appWords } from './messages.ts';
import { routes } from './routes.ts';
import { startGame } from './start.ts';
import { Slot } from './storage/slot.ts';
import { Stored, type Address, type StoredGame } from './Stored.tsx';

function slotFor(game: StoredGame): Slot {
  const routeOf = (id: string): string => routes.table(game.kit.game.id, id);
  return new Slot(game.id, game.text, game, (copy) => {
    toast.set({ text: appWords[language.get()].forked });
    if (location.hash === `#${routeOf(game.id)}`) navigate(routeOf(copy), { replace: true });
  });
}

function pastOf(slot: Slot): Watched['past'] {
  return async (version, seesHidden, signal) => {
    const save = toSave(slot.match);
    const matches: Match[] = [];
    const keepLatest = (match: Match): void => {
      if (match.version >= version - PAST_MOVES) matches.push(match);
    };
    const moves = save.moves.slice(0, version);
    await inSlices(replaying(slot.match.game, { ...save, moves }), { visit: keepLatest, signal });
    return framesOfPast(matches, humanSeats(slot.match), seesHidden);
  };
}

interface AtTableProps {
  readonly game: StoredGame;
  readonly slot: Slot;
  readonly table: RunningTable;
}

function AtTable({ game, slot, table }: AtTableProps): ReactNode {
  const { id, kit, match, page, title } = game;
  const words = useText(appWords);
  const chosenLanguage = useLanguage();
  const { standing, players } = latestUpdate(table.state.context);
  const { seen } = shownFrame(table.state.context);
  useWakeLock(!table.state.matches({ screen: 'over' }));
  useBackToCover(table);
  const [past] = useState(() => pastOf(slot));

  const getSave = async (): Promise<Save> => ({
    ...(await askForSave(table.actor)),
    date: slot.date,
  });
  const gameId = kit.game.id;
  const day = dayOf(gameId, id, match.seed);
  useEffect(() => {
    if (day !== undefined && standing) noteResult(gameId, day, standing);
  }, [gameId, day, standing]);

  const isOver = standing !== null;
  const save = useMemo(() => (isOver ? toSave(slot.match) : undefined), [isOver, slot]);

  const nextSteps = (
    <NextSteps
      gameId={gameId}
      players={players}
      onReplay={() => navigate(routes.replay(gameId, id))}
    >
      {day === undefined ? (
        <Rematch
          label={page.nextGame?.(seen, chosenLanguage)}
          onClick={() => startGame(kit, kit.game.rematch(match.setup, seen))}
        />
      ) : (
        <Button tone="accent" icon={CalendarDays} onClick={() => navigate(routes.daily(gameId))}>
          {words.dailyResults}
        </Button>
      )}
    </NextSteps>
  );
  const allowsHints = day === undefined && (kit.game.allowsHints?.(match.setup) ?? true);
  const tools = (
    <>
      <PauseButton {...table} />
      {allowsHints && <HintButton {...table} />}
    </>
  );
  return (
    <Frame
      title={day === undefined ? title : words.daily}
      {...{ gameId, page, tools }}
      exportable={{ kit, getSave }}
    >
      <Table
        game={kit.game}
        wording={kit.words}
        {...{ past, page, table, nextSteps, save, allowsHints }}
      />
    </Frame>
  );
}

function LiveGame({ game }: { readonly game: StoredGame }): ReactNode {
  const [slot] = useState(() => slotFor(game));
  const [input] = useState(() => hostHere(game.match, (played) => slot.store(played)));
  const table = useTable(input);
  if (!table) return <Frame title={game.title} gameId={game.kit.game.id} />;
  return <AtTable game={game} slot={slot} table={table} />;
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
