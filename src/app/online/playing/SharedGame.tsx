import { Users } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { ask as askWorker } from '../../../advice/workers.ts';
import { AnalysisContext, type AnalysisSource } from '../../../table/analysis.ts';
import { latestUpdate, type TableInput } from '../../../table/logic.ts';
import { shownFrame } from '../../../table/stage.ts';
import { Table } from '../../../table/Table.tsx';
import { monotonicTime } from '../../../table/time.ts';
import { HintButton } from '../../../table/Tools.tsx';
import { useTable, type RunningTable } from '../../../table/useTable.ts';
import { Banner } from '../../../ui/Banner.tsx';
import { IconButton } from '../../../ui/Button.tsx';
import { useLanguage, useText } from '../../../ui/settings.ts';
import { openAnalysis } from '../../game/openAnalysis.ts';
import { useBackToCover, useWakeLock } from '../../game/duringPlay.ts';
import { ScreenLayout } from '../../shell/ScreenLayout.tsx';
import { wasReviewing } from '../../replay/kept.ts';
import { Absence } from './Absence.tsx';
import { BetweenGames } from '../next-game/BetweenGames.tsx';
import { LateInvitation } from '../joining/Invitation.tsx';
import { analysisIdOf, saveFinishedGame, savedIdOf, withAnalysis } from '../my-tables/saving.ts';
import { onlineWords } from '../messages.ts';
import { PlayerList } from './PlayerList.tsx';
import { NoButton, useQuestion, useTakeback, YesButton } from '../next-game/Proposal.tsx';
import { PushOffer } from '../push/PushSwitch.tsx';
import { ReactionBubble, ReactionButton } from './Reactions.tsx';
import type { Reviewed } from './ReviewAtTable.tsx';
import type { VisitProps } from '../parts/props.ts';
import { showError } from '../connection/server.ts';
import styles from './SharedGame.module.css';
import { TableDialog } from './TableDialog.tsx';
import { useAlert } from './useAlert.ts';

type SharedGameProps = VisitProps & { readonly onReview: (reviewed: Reviewed) => void };

function AtTable({
  table,
  onReview,
  ...props
}: SharedGameProps & { readonly table: RunningTable }): ReactNode {
  const { game, page, title, status, save, isInMiddle } = props;
  const words = useText(onlineWords);
  const { players } = latestUpdate(table.state.context);
  const language = useLanguage();
  const nextGame = page.nextGame?.(shownFrame(table.state.context).seen, language);
  const [isDialogOpen, setDialogOpen] = useState(false);
  const isSeated = status.seats.length > 0;
  const question = useQuestion(props, nextGame);
  const takeback = useTakeback(props);
  const alert = useAlert(status);
  useWakeLock(isInMiddle || (!status.over && status.days === undefined));
  useBackToCover(table);

  const reviewed = { table: status.table, game: status.game, nextGame };
  const resumeReview = useEffectEvent(() => {
    if (wasReviewing(savedIdOf(status.table))) onReview(reviewed);
  });
  useEffect(() => resumeReview(), []);

  async function replay(): Promise<void> {
    if (!save) return showError(null);
    await saveFinishedGame(status, save);
    onReview(reviewed);
  }

  const nextSteps = (
    <BetweenGames {...props} {...{ players, nextGame }} onReplay={() => void replay()} />
  );
  const tools = (
    <>
      {status.hints && isSeated && <HintButton {...table} />}
      <ReactionButton {...props} />
      <IconButton icon={Users} label={words.table} onClick={() => setDialogOpen(true)} />
    </>
  );
  return (
    <ScreenLayout
      {...{ title, page, tools, alert }}
      gameId={status.game}
      exportable={save && { game, getSave: () => withAnalysis(status.table, save) }}
    >
      <div className={styles.game} data-in-middle={isInMiddle || undefined}>
        <div className={styles.playerList}>
          <PlayerList {...props} />
          <ReactionBubble {...props} />
        </div>
        <Table
          allowsHints={status.hints || status.over}
          {...{ page, table, nextSteps, save, takeback }}
        />
      </div>
      {question !== undefined && status.proposal?.what === 'move' && (
        <Banner text={question}>
          <YesButton {...props} />
          <NoButton {...props} />
        </Banner>
      )}
      <Absence {...props} />
      <LateInvitation {...props} />
      <PushOffer {...props} />
      {isDialogOpen && <TableDialog {...props} onClose={() => setDialogOpen(false)} />}
    </ScreenLayout>
  );
}

/** The same table and board as at one screen, with a host on the server. */
export function SharedGame(props: SharedGameProps): ReactNode {
  const { host, game, status, title } = props;
  const [analysis] = useState<AnalysisSource>(() => ({
    open: (setup) => openAnalysis(game, setup, analysisIdOf(status.table)),
  }));
  const [input] = useState<TableInput>(() => ({
    connect: host.connect,
    isRemote: true,
    ask: (question, signal) => askWorker(status.game, question, signal),
    time: monotonicTime,
    pauseBefore: props.page.pauseBefore,
  }));
  const table = useTable(input);
  return table ? (
    <AnalysisContext value={analysis}>
      <AtTable {...props} table={table} />
    </AnalysisContext>
  ) : (
    <ScreenLayout title={title} gameId={status.game} />
  );
}
