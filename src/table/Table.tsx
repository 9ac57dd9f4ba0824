import { RotateCw } from 'lucide-react';
import { use, useCallback, useEffect, useMemo, type ReactNode } from 'react';
import type { EventObject } from 'xstate';
import type { Save } from '../../machines/core/save.ts';
import { revealsHidden } from '../chart/switches.ts';
import { browsed, useEarlier, type Watched } from '../chart/watched.ts';
import { nameMove, wordsOf } from '../text/game-words.ts';
import { namesOf, shortNamesOf } from '../text/names.ts';
import { Names, People } from '../ui/Avatar.tsx';
import { Banner } from '../ui/Banner.tsx';
import { Button } from '../ui/Button.tsx';
import { useKeys } from '../ui/keys.ts';
import { uiWords } from '../ui/messages.ts';
import { consumePress } from '../ui/repeatedPresses.ts';
import { useLanguage } from '../ui/settings.ts';
import { useStore } from '../ui/store.ts';
import { Trailing } from '../ui/Trailing.tsx';
import { TableClock } from './ClockFace.tsx';
import { Cover, Coverable } from './Cover.tsx';
import { endingOf } from './ending.ts';
import { GameBoard } from './GameBoard.tsx';
import { Hint } from './Hint.tsx';
import { Layout, LiveLayout } from './Layout.tsx';
import { Log } from './Log.tsx';
import { isAbandoned, latestUpdate, type Command } from './logic.ts';
import { tableWords } from './messages.ts';
import { Highlights } from './Highlights.tsx';
import { noticeOf } from './notice.ts';
import { WithWholeLog } from './OlderLog.tsx';
import type { BoardProps, GamePage, OlderLog } from './page.ts';
import { shownFrame, type Sent } from './stage.ts';
import { StillBoard } from './StillBoard.tsx';
import { useSounds } from './useSounds.ts';
import type { RunningTable } from './useTable.ts';
import {
  adviceOf,
  clockOf,
  hintOf,
  isCovered,
  isCoverGuarded,
  legalOf,
  NO_MOVES,
  olderLogOf,
  showsCoverLog,
  sightOf,
  turnOf,
} from './view.ts';
import { Waiting } from './Waiting.tsx';
import { sightOfEarlier, watchTable } from './watch.ts';

interface TableProps {
  readonly past?: Watched['past'];
  readonly page: GamePage;
  readonly table: RunningTable;
  /** What the end screen offers. */
  readonly nextSteps: ReactNode;
  /** Of a game that is over. */
  readonly save?: Save;
  readonly allowsHints?: boolean;
  /** A move to mark, as a hint would. */
  readonly marked?: string;
  /** While it is given, the board takes no move and says this. */
  readonly heldWith?: string;
  readonly takeback?: BoardProps['takeback'];
}

function olderLogAt({ state, send }: RunningTable): OlderLog | undefined {
  const loading = olderLogOf(state);
  return loading ? { state: loading, fetch: () => send({ type: 'askOlder' }) } : undefined;
}

function usePredicted(page: GamePage, seen: object, sent: Sent | null): object {
  return useMemo(
    () => (sent && page.predict ? page.predict(seen, sent) : seen),
    [page, seen, sent],
  );
}

/** Shows the table's current frame: the board, the log, a hint and the cover. */
export function Table(props: TableProps): ReactNode {
  const { players } = latestUpdate(props.table.state.context);
  return (
    <People names={shortNamesOf(players, useLanguage())}>
      <CurrentFrame {...props} />
    </People>
  );
}

function CurrentFrame({
  past,
  page,
  table,
  nextSteps,
  save,
  takeback,
  marked,
  heldWith,
  allowsHints = true,
}: TableProps): ReactNode {
  const { game } = page;
  const { state, send } = table;
  const { sent, isRemote } = state.context;
  const { log, mover } = turnOf(state);
  const { players, seats, cover, computer, standing, awaited } = latestUpdate(state.context);
  const frame = shownFrame(state.context);
  const language = useLanguage();
  const words = tableWords[language];
  const gameWords = wordsOf(game, language);

  const names = namesOf(players, language);
  const shortNames = use(Names);
  const { seen, viewer } = sightOf(state);
  const unconfirmed = isRemote ? sent : null;
  const predicted = usePredicted(page, seen, unconfirmed);
  const isMovePredicted = predicted !== seen && typeof unconfirmed?.action === 'string';
  const legal = isMovePredicted || heldWith ? NO_MOVES : legalOf(state);
  const hint = hintOf(state);
  const recap = log.slice(log.length - (cover?.recap ?? 0));
  const ending = endingOf(state, game, language);
  const skip = state.hasTag('skippable') ? () => command({ type: 'skip' }) : undefined;

  function command(event: Command): void {
    consumePress();
    send(event);
  }

  // A stable function, so that a board's memoised parts can take it.
  const sendAction = useCallback(
    (action: string | EventObject) => {
      consumePress();
      if (typeof action === 'string') send({ type: 'play', move: action });
      else send({ type: 'gesture', gesture: action });
    },
    [send],
  );

  const earlier = useEarlier(table.actor, state.context.log);
  const seesHidden = useStore(revealsHidden);
  useEffect(() => watchTable(table.actor, game, past), [table.actor, game, past]);
  useSounds(page, frame, isAbandoned(state.context));
  useKeys({ enter: skip, ' ': skip });

  const olderLog = olderLogAt(table);
  const logOf = (entries: readonly EventObject[]): ReactNode => (
    <Log
      {...{ entries, names, gameWords }}
      story={page.story}
      {...(!showsCoverLog(state) && { olderLog, olderCount: state.context.olderCount })}
    />
  );
  const side = (
    <>
      <Highlights
        {...{ page, frame, seats }}
        isDecided={standing !== null}
        winners={ending?.winners}
      />
      {hint && (
        <Hint
          asked={hint}
          seen={seen}
          gameWords={gameWords}
          nameMove={(move) => nameMove(gameWords, legal, move)}
          onRetry={() => send({ type: 'askHint' })}
        />
      )}
      <Trailing>{logOf(log)}</Trailing>
    </>
  );

  if (isAbandoned(state.context) && !ending) {
    return (
      <Layout side={null}>
        <Waiting text={words.computersFinish} />
      </Layout>
    );
  }

  if (earlier) {
    const sight = sightOfEarlier(earlier.frame, viewer, seesHidden);
    const logThen = log.slice(0, earlier.log.length);
    // With `past`, the timeline reaches further back than a cut log does.
    return (
      <Layout
        side={<WithWholeLog olderLog={past && olderLog}>{logOf(logThen)}</WithWholeLog>}
        onSkip={() => browsed.set(null)}
      >
        <TableClock value={clockOf(state)}>
          <StillBoard
            {...sight}
            {...{ page, players, olderLog }}
            seats={typeof sight.viewer === 'number' ? seats : []}
            mover={earlier.frame.mover}
            scores={earlier.frame.scores}
            forfeited={earlier.frame.forfeited}
            log={logThen}
            caption={words.earlier}
          />
        </TableClock>
      </Layout>
    );
  }

  return (
    <LiveLayout actor={table.actor} side={side} onSkip={skip}>
      <Coverable isCovered={isCovered(state)}>
        <TableClock value={clockOf(state)}>
          <GameBoard
            {...{ page, olderLog }}
            seen={predicted}
            {...{ game, viewer, seats, legal, log, standing, awaited, allowsHints, takeback }}
            players={players.map(({ bot }, seat) => ({ name: shortNames[seat] ?? '', bot }))}
            mover={mover}
            scores={frame.scores}
            forfeited={frame.forfeited}
            send={sendAction}
            notice={
              heldWith
                ? { text: heldWith, isRefusal: false }
                : noticeOf(state, game, shortNames, language)
            }
            dropHint={hint ? () => send({ type: 'dropHint' }) : undefined}
            dismissNotice={() => send({ type: 'dismiss' })}
            hint={marked === undefined ? adviceOf(hint) : { move: marked, values: {} }}
            ending={ending && { ...ending, actions: nextSteps, save }}
          />
        </TableClock>
      </Coverable>
      {isCovered(state) && (
        <Cover
          seat={cover?.seat ?? frame.mover ?? 0}
          recap={recap.map((entry) => gameWords.entry(entry, shortNames))}
          picture={page.story && <page.story.Turn seen={seen} entries={recap} />}
          hasCards={page.hasCards}
          isReady={!isCoverGuarded(state)}
          onKey={() => send({ type: 'keyPressed' })}
          onUncover={() => command({ type: 'uncover' })}
        />
      )}
      {computer.type === 'failed' && (
        <Banner text={words.computerFailed}>
          <Button tone="accent" icon={RotateCw} onClick={() => send({ type: 'retry' })}>
            {uiWords[language].tryAgain}
          </Button>
        </Banner>
      )}
    </LiveLayout>
  );
}
