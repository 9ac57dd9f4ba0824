import { useActor } from '@xstate/react';
import { GitBranch, ListOrdered } from 'lucide-react';
import { useMemo, useState, type ComponentProps, type ReactNode } from 'react';
import { Redirect } from 'wouter';
import { isAdvised, type Ask } from '../../../machines/core/advisor.ts';
import { loadPart } from '../../../machines/core/game.ts';
import { logOf, toSave } from '../../../machines/core/match.ts';
import { isOver } from '../../../machines/core/moment.ts';
import type { Save } from '../../../machines/core/save.ts';
import { extend, type Stop } from '../../advice/judging.ts';
import { matchAt } from '../../advice/verdicts.ts';
import { ask as askWorker } from '../../advice/workers.ts';
import { complaintOf, openSave } from '../../catalog/open.ts';
import { saveOf } from '../../catalog/opened.ts';
import { Layout } from '../../table/Layout.tsx';
import { StillBoard } from '../../table/StillBoard.tsx';
import { shortNamesOf } from '../../text/names.ts';
import { People } from '../../ui/Avatar.tsx';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { useLanguage } from '../../ui/settings.ts';
import { toast } from '../../ui/toasts.ts';
import { ScreenLayout } from '../shell/ScreenLayout.tsx';
import { routes } from '../shell/routes.ts';
import { storeAndOpen } from '../start/startGame.ts';
import { WithStoredGame, type GameAddress, type StoredGame } from '../game/WithStoredGame.tsx';
import { usePast } from './usePast.ts';
import { Graph, hasGraph } from './Graph.tsx';
import { keptReview, useKeepReview } from './kept.ts';
import { reviewMachine } from './machine.ts';
import { replayWords } from './messages.ts';
import { Overview } from './Overview.tsx';
import { ownSeatsIn, soleSeatOf } from './ownSeats.ts';
import styles from './replay.module.css';
import { Stepper } from './Stepper.tsx';
import { useAttempt } from './useAttempt.ts';
import { CostliestMistake, NextMistake, Verdict } from './Verdict.tsx';
import { remarksOf, type Review } from './wording.ts';

type Place = { readonly index: number; readonly mode?: 'trying' | 'overview' };

interface TryingProps {
  readonly review: Review;
  readonly still: ComponentProps<typeof StillBoard>;
  readonly onDone: () => void;
}

/** Nothing on this screen gives the answer away. */
function Trying({ review, still, onDone }: TryingProps): ReactNode {
  const words = replayWords[review.language];
  const { board, report, isSolved } = useAttempt(review);
  const below = (
    <div className={styles.verdict}>
      <output data-solved={isSolved}>{report}</output>
      {isSolved ? (
        <NextMistake {...review} />
      ) : (
        <Button onClick={onDone}>{words.showAnswer}</Button>
      )}
    </div>
  );
  return (
    <Layout side={null} below={below}>
      <StillBoard {...still} {...board} allowsHints={false} notice={null} />
    </Layout>
  );
}

/** A new game with the same cards, which makes it practice. The old one stays as it was. */
async function playFrom(review: Review): Promise<void> {
  const { game, index, language } = review;
  const { clocks: _, ...save } = toSave(matchAt(review, index));
  const setup = (await loadPart(game.files))?.withoutImport?.(save.setup) ?? save.setup;
  const opened = await openSave({ ...save, setup });
  if (opened.ok && !isOver(opened.value.match))
    return storeAndOpen(opened.value.match, { practice: true });
  const complaint = opened.ok ? complaintOf({ type: 'gameOver' }, game) : opened.problem;
  return toast.set({ text: complaint[language] });
}

function Replay(stored: StoredGame & { readonly stops: readonly Stop[] }): ReactNode {
  const { id, match, page, stops } = stored;
  const { game } = match;
  const last = stops.length - 1;
  const [kept] = useState(() => keptReview(id, match.version));
  const [ownSeats] = useState(() => ownSeatsIn(stored));
  const language = useLanguage();
  const words = replayWords[language];
  const ask: Ask = (question, signal) => askWorker(game.id, question, signal);
  const [state, send] = useActor(reviewMachine, {
    input: { game, stops, ask, judgements: kept.judgements },
  });
  const [{ index, mode }, setPlace] = useState<Place>({ index: Math.min(kept.index, last) });
  const { judgements } = state.context;
  const { players } = match.setup;
  const names = shortNamesOf(players, language);
  const onShow = (target: number): void => setPlace({ index: target });
  const review: Review = { game, stops, judgements, names, language, ownSeats, index, onShow };
  useKeepReview({ id, version: match.version, index }, judgements);

  const line = useMemo(() => stops.map((stop) => stop.match), [stops]);
  const wholeLog = useMemo(() => logOf(match), [match]);
  const still = {
    ...usePast(line, index),
    page,
    players,
    wholeLog,
    nearSeat: soleSeatOf(ownSeats),
    caption: words.moveOf(index, last),
  };
  const overview = isAdvised(game) ? words.overview : words.moves;
  const coming = judgements[index];
  const remarks = state.matches('done') ? () => remarksOf(review) : undefined;
  const getSave = async (): Promise<Save> => saveOf(stored.slot.game);

  const track = hasGraph(review) && <Graph {...review} />;
  const below = (
    <div className={styles.controls}>
      <Verdict
        {...review}
        hasFailed={state.matches('failed')}
        onRetry={() => send({ type: 'retry' })}
        onTry={() => setPlace({ index, mode: 'trying' })}
      />
      <Stepper index={index} last={last} onChange={onShow} track={track}>
        <NextMistake {...review} />
      </Stepper>
    </div>
  );
  const tools = (
    <>
      <IconButton
        icon={ListOrdered}
        label={overview}
        onClick={() => setPlace({ index, mode: 'overview' })}
      />
      <Button
        tone="quiet"
        icon={GitBranch}
        className={styles.playFrom}
        onClick={() => void playFrom(review)}
      >
        {words.playFromHere}
      </Button>
    </>
  );
  return (
    <People names={names}>
      <ScreenLayout {...{ page, tools }} exportable={{ game, remarks, getSave }}>
        {mode === 'trying' ? (
          <Trying key={index} review={review} still={still} onDone={() => onShow(index)} />
        ) : (
          <Layout
            side={
              <div className={styles.wide}>
                <Overview {...review} />
              </div>
            }
            below={below}
          >
            <StillBoard {...still} allowsHints hint={coming?.mark ? coming.advice : null} />
          </Layout>
        )}
        {mode === 'overview' && (
          <Dialog title={overview} onClose={() => onShow(index)}>
            <CostliestMistake {...review} />
            <Overview {...review} />
          </Dialog>
        )}
      </ScreenLayout>
    </People>
  );
}

/** Replay and review in one, with all cards shown. An unfinished game keeps its secrets. */
export function ReplayScreen({ gameId, id }: GameAddress): ReactNode {
  const [stops] = useState<Stop[]>([]);
  return (
    <WithStoredGame gameId={gameId} id={id} visit={(match) => extend(stops, match)}>
      {(stored) =>
        isOver(stored.match) && !stored.fault ? (
          <Replay {...stored} stops={stops} />
        ) : (
          <Redirect to={routes.table(gameId, id)} replace />
        )
      }
    </WithStoredGame>
  );
}
