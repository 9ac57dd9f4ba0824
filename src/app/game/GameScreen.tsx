import { CalendarDays, Users } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { toSave, type Match } from '../../../machines/core/match.ts';
import { isOver } from '../../../machines/core/moment.ts';
import { humanSeats } from '../../../machines/core/moves.ts';
import { replaying } from '../../../machines/core/resume.ts';
import { detailsOf, type Save } from '../../../machines/core/save.ts';
import { standingOf } from '../../../machines/core/standing.ts';
import { framesOfPast } from '../../../machines/host/frames.ts';
import { inSlices } from '../../catalog/slices.ts';
import { PAST_MOVES, type Watched } from '../../chart/watched.ts';
import { latestUpdate } from '../../table/logic.ts';
import { shownFrame } from '../../table/stage.ts';
import { StartContext } from '../../table/StartContext.ts';
import { Table } from '../../table/Table.tsx';
import { HintButton, PauseButton } from '../../table/Tools.tsx';
import { useTable, type RunningTable } from '../../table/useTable.ts';
import { askForSave } from '../../table/view.ts';
import { EveningBadges } from '../../ui/Avatar.tsx';
import { Button } from '../../ui/Button.tsx';
import { useLanguage, useText } from '../../ui/settings.ts';
import { adoptDeal, noteResult } from '../daily/results.ts';
import { useBackToCover, useWakeLock } from './duringPlay.ts';
import { NextSteps, Rematch } from './Ending.tsx';
import { EveningLine } from '../evening/ScoreSheet.tsx';
import { useEvening } from '../evening/useEvening.ts';
import { ScreenLayout } from '../shell/ScreenLayout.tsx';
import { localHost } from './localHost.ts';
import { onDemand } from '../shell/loading.ts';
import { appWords } from '../shell/messages.ts';
import { playNext } from './nextGame.ts';
import { keptWithGame } from '../online/my-tables/keptTables.ts';
import { listWords } from '../online/my-tables/messages.ts';
import { routes } from '../shell/routes.ts';
import { startGame } from '../start/startGame.ts';
import type { Slot } from '../storage/slot.ts';
import { PART_MOVES } from '../storage/snapshots.ts';
import { isPractice } from '../storage/summarize.ts';
import { WithStoredGame, type GameAddress, type StoredGame } from './WithStoredGame.tsx';

const FaultScreen = onDemand(async () => (await import('../fault/FaultScreen.tsx')).FaultScreen);

function pastOf(slot: Slot): Watched['past'] {
  return async (version, seesHidden, signal) => {
    const save = toSave(slot.game.match);
    const matches: Match[] = [];
    const keepLatest = (match: Match): void => {
      if (match.version >= version - PAST_MOVES) matches.push(match);
    };
    const moves = save.moves.slice(0, version);
    await inSlices(replaying(slot.game.match.game, { ...save, moves }), {
      visit: keepLatest,
      signal,
    });
    return framesOfPast(matches, humanSeats(slot.game.match), seesHidden);
  };
}

/** A game that was played across devices goes on at its table. */
function NextGameButton({
  id,
  slot,
  page,
  seen,
}: StoredGame & { readonly seen: object }): ReactNode {
  const { dailyResults } = useText(appWords);
  const { toTable } = useText(listWords);
  const language = useLanguage();
  const kept = keptWithGame(id);
  if (kept && !kept.missing) {
    return (
      <Button tone="accent" icon={Users} onClick={() => navigate(routes.invitation(kept.table))}>
        {toTable}
      </Button>
    );
  }
  if (slot.game.daily !== undefined) {
    return (
      <Button
        tone="accent"
        icon={CalendarDays}
        onClick={() => navigate(routes.daily(page.game.id))}
      >
        {dailyResults}
      </Button>
    );
  }
  return (
    <Rematch label={page.nextGame?.(seen, language)} onClick={() => void playNext(slot, seen)} />
  );
}

function AtTable(props: StoredGame & { readonly table: RunningTable }): ReactNode {
  const { id, match, slot, page, table } = props;
  const { game } = match;
  const { daily } = slot.game;
  const words = useText(appWords);
  const { standing, players } = latestUpdate(table.state.context);
  const { seen } = shownFrame(table.state.context);
  useWakeLock(!table.state.matches({ screen: 'over' }));
  useBackToCover(table);
  const [past] = useState(() => pastOf(slot));

  const getSave = async (): Promise<Save> => ({
    ...(await askForSave(table.actor)),
    ...detailsOf(slot.game),
  });
  const gameId = game.id;
  const hasEnded = standing !== null;
  const save = useMemo(() => (hasEnded ? toSave(slot.game.match) : undefined), [hasEnded, slot]);
  const evening = useEvening(id, hasEnded);

  const nextSteps = (
    <NextSteps
      gameId={gameId}
      players={players}
      isPractice={isPractice(slot.game)}
      line={evening.scores && <EveningLine {...evening.scores} />}
      onReplay={() => navigate(routes.replay(gameId, id))}
    >
      <NextGameButton {...props} seen={seen} />
    </NextSteps>
  );
  const allowsHints = daily === undefined && match.setup.hints !== false;
  const title = daily === undefined ? undefined : words.daily;
  const tools = (
    <>
      <PauseButton {...table} />
      {allowsHints && <HintButton {...table} />}
    </>
  );
  return (
    <ScreenLayout {...{ title, page, tools }} exportable={{ game, getSave }}>
      <StartContext value={slot.game.played ? null : (setup) => startGame(game, setup)}>
        <EveningBadges value={evening.badges}>
          <Table {...{ past, page, table, nextSteps, save, allowsHints }} />
        </EveningBadges>
      </StartContext>
    </ScreenLayout>
  );
}

function store(slot: Slot, match: Match): Promise<void> {
  const { daily, played, match: before } = slot.game;
  if (daily === undefined || match.version === before.version) return slot.store(match);
  const details = played ? {} : adoptDeal(match.game.id, daily);
  if (isOver(match) && !details.practice) noteResult(match.game.id, daily, standingOf(match));
  return slot.store(match, details);
}

function LiveGame(stored: StoredGame): ReactNode {
  const { match, slot, page } = stored;
  // The table begins with as much of the log as a snapshot is sure to hold.
  const logMoves = page.takesCutLog ? PART_MOVES.least : undefined;
  const [input] = useState(() => localHost(match, (played) => store(slot, played), logMoves));
  const table = useTable({ ...input, pauseBefore: page.pauseBefore });
  return table ? <AtTable {...stored} table={table} /> : <ScreenLayout gameId={page.game.id} />;
}

export function GameScreen(address: GameAddress): ReactNode {
  return (
    <WithStoredGame {...address}>
      {(stored) =>
        stored.fault ? <FaultScreen {...stored} fault={stored.fault} /> : <LiveGame {...stored} />
      }
    </WithStoredGame>
  );
}
