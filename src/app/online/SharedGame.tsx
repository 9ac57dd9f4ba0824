import { Users } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import type { Save } from '../../../machines/core/save.ts';
import { ask as askWorker } from '../../advice/workers.ts';
import { isDueFor } from '../../online/protocol.ts';
import type { RemoteHost } from '../../online/RemoteHost.ts';
import { AnalysisContext, type AnalysisSource } from '../../table/analysis.ts';
import { latestUpdate, type TableInput } from '../../table/logic.ts';
import { shownFrame } from '../../table/stage.ts';
import { Table } from '../../table/Table.tsx';
import { monotonicTime } from '../../table/time.ts';
import { HintButton } from '../../table/Tools.tsx';
import { useTable, type RunningTable } from '../../table/useTable.ts';
import { Banner } from '../../ui/Banner.tsx';
import { IconButton } from '../../ui/Button.tsx';
import { useLanguage, useText } from '../../ui/settings.ts';
import { playNow } from '../../ui/sound.ts';
import { toast } from '../../ui/toasts.ts';
import { openAnalysis } from '../analysis/open.ts';
import { useBackToCover, useWakeLock } from '../duringPlay.ts';
import { NextSteps, Rematch } from '../Ending.tsx';
import { Frame } from '../Frame.tsx';
import { appWords } from '../messages.ts';
import { wasReviewing } from '../replay/kept.ts';
import { routes } from '../routes.ts';
import { Company } from './Company.tsx';
import { analysisIdOf, keepFinished, savedIdOf, withAnalysis } from './keeping.ts';
import { keepTable, keptTables } from './keptTables.ts';
import { onlineWords } from './messages.ts';
import styles from './online.module.css';
import {
  hasAgreed,
  NoButton,
  useQuestion,
  useRefusalNotice,
  useTakeback,
  YesButton,
} from './Proposal.tsx';
import { ReviewAtTable } from './ReviewAtTable.tsx';
import type { Scene } from './scene.ts';
import { complain } from './server.ts';
import { TableDialog } from './TableDialog.tsx';

async function fetchFinished(
  host: RemoteHost,
  table: string,
  isOwn: boolean,
): Promise<Save | undefined> {
  const answer = await host.ask('save', {});
  if (!answer.ok) return undefined;
  // A game that the player has deleted since is not brought back.
  const isNew = isOwn && keptTables.get().get(table)?.phase !== 'saved';
  if (isNew) await keepFinished(table, answer.value.save, true);
  return answer.value.save;
}

/** Puts the finished game among the saved ones, and then follows the others to a rematch. */
function useEnd({ host, status, state }: Scene): Save | undefined {
  const { table, over, seats, next } = status;
  const { token } = state.context;
  const isConnected = state.matches({ connected: 'atTable' });
  const [save, setSave] = useState<Save>();

  const isSeated = seats.length > 0;
  useEffect(() => {
    if (over && isConnected && !save)
      fetchFinished(host, table, isSeated).then(setSave, reportError);
  }, [over, isConnected, save, host, table, isSeated]);

  useEffect(() => {
    if (next === undefined || !save) return;
    if (token !== undefined && !keptTables.get().has(next)) keepTable(next, token);
    toast.set(null);
    navigate(routes.invitation(next), { replace: true });
  }, [next, save, token]);
  return save;
}

/** What the tab's title calls out. In the background it comes with a sound. */
function useAlert({ status }: Scene): string | undefined {
  const words = useText(onlineWords);
  const { yourTurn } = useText(appWords);
  const isAsked = status.proposal !== undefined && status.seats.length > 0 && !hasAgreed(status);
  const isDue = isDueFor(status, status.seats);
  useEffect(() => {
    if ((isDue || isAsked) && document.hidden) playNow('turn');
  }, [isDue, isAsked]);
  if (isAsked) return `● ${words.question}`;
  return isDue ? `● ${yourTurn}` : undefined;
}

function AtTable({ table, ...scene }: Scene & { readonly table: RunningTable }): ReactNode {
  const { game, page, title, status, request } = scene;
  const words = useText(onlineWords);
  const { players } = latestUpdate(table.state.context);
  const language = useLanguage();
  const nextGame = page.nextGame?.(shownFrame(table.state.context).seen, language);
  const [isDialogOpen, setDialogOpen] = useState(false);
  const [isReviewing, setReviewing] = useState(() => wasReviewing(savedIdOf(status.table)));
  const isSeated = status.seats.length > 0;
  const save = useEnd(scene);
  const question = useQuestion(scene, nextGame);
  const takeback = useTakeback(scene);
  const alert = useAlert(scene);
  useRefusalNotice(scene);
  useWakeLock(!status.over);
  useBackToCover(table);

  async function replay(): Promise<void> {
    if (!save) return complain(null);
    await keepFinished(status.table, save, isSeated);
    setReviewing(true);
  }

  if (isReviewing) {
    const asked = hasAgreed(status) ? undefined : question;
    return <ReviewAtTable status={status} question={asked} onClose={() => setReviewing(false)} />;
  }

  const mayAgree = question !== undefined && status.mayPropose === 'rematch';
  const nextSteps = (
    <NextSteps
      gameId={status.game}
      players={players}
      question={
        question === undefined ? undefined : { text: question, no: <NoButton {...scene} /> }
      }
      onReplay={() => void replay()}
    >
      {mayAgree && <YesButton {...scene} />}
      {!mayAgree && isSeated && (
        <Rematch
          label={nextGame}
          disabled={status.mayPropose !== 'rematch'}
          onClick={() => void request('propose', { what: 'rematch' })}
        />
      )}
    </NextSteps>
  );
  const tools = (
    <>
      {status.hints && isSeated && <HintButton {...table} />}
      <IconButton icon={Users} label={words.table} onClick={() => setDialogOpen(true)} />
    </>
  );
  return (
    <Frame
      {...{ title, page, tools, alert }}
      gameId={status.game}
      exportable={save && { game, getSave: () => withAnalysis(status.table, save) }}
    >
      <div className={styles.game}>
        <div className={styles.company}>
          <Company {...scene} />
        </div>
        <Table
          allowsHints={status.hints || status.over}
          {...{ page, table, nextSteps, save, takeback }}
        />
      </div>
      {question !== undefined && status.proposal?.what === 'move' && (
        <Banner text={question}>
          <YesButton {...scene} />
          <NoButton {...scene} />
        </Banner>
      )}
      {isDialogOpen && <TableDialog {...scene} onClose={() => setDialogOpen(false)} />}
    </Frame>
  );
}

/** The same table and board as at one screen, with a host on the server. */
export function SharedGame(scene: Scene): ReactNode {
  const { host, game, status, title } = scene;
  const [analysis] = useState<AnalysisSource>(() => ({
    open: (setup) => openAnalysis(game, setup, analysisIdOf(status.table)),
  }));
  const [input] = useState<TableInput>(() => ({
    connect: host.connect,
    isRemote: true,
    ask: (question, signal) => askWorker(status.game, question, signal),
    time: monotonicTime,
  }));
  const table = useTable(input);
  return table ? (
    <AnalysisContext value={analysis}>
      <AtTable {...scene} table={table} />
    </AnalysisContext>
  ) : (
    <Frame title={title} gameId={status.game} />
  );
}
