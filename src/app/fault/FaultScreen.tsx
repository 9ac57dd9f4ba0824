import { Bug, Workflow } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { Match } from '../../../machines/core/match.ts';
import { messageOf, required } from '../../../machines/core/result.ts';
import type { SavedFault } from '../../../machines/core/save.ts';
import { saveOf } from '../../catalog/opened.ts';
import { chartWords } from '../../chart/messages/menu.ts';
import { isDiagramLarge } from '../../chart/size.ts';
import { isDiagramOpen } from '../../chart/switches.ts';
import { browsed } from '../../chart/watched.ts';
import { Layout } from '../../table/Layout.tsx';
import { tableWords } from '../../table/messages.ts';
import type { GamePage } from '../../table/page.ts';
import { StillBoard } from '../../table/StillBoard.tsx';
import { IconButton } from '../../ui/Button.tsx';
import { Scroller } from '../../ui/Scroller.tsx';
import { useLanguage, useText } from '../../ui/settings.ts';
import { useStore } from '../../ui/store.ts';
import { FaultBoundary } from '../shell/FaultBoundary.tsx';
import { ScreenLayout } from '../shell/ScreenLayout.tsx';
import { Message } from '../shell/Message.tsx';
import { appWords } from '../shell/messages.ts';
import type { StoredGame } from '../game/WithStoredGame.tsx';
import { PastLog } from '../replay/PastLog.tsx';
import { usePast } from '../replay/usePast.ts';
import styles from './fault.module.css';
import { faultWords } from './messages.ts';
import { standingIfAny, tolerant, Unobserved } from './tolerant.ts';

function openBesideBoard(): void {
  isDiagramLarge.set(false);
  isDiagramOpen.set(true);
}

function Finding({ message, move }: SavedFault): ReactNode {
  const words = useText(faultWords);
  const { testFault } = useText(appWords);
  return (
    <Scroller className={styles.finding} label={testFault}>
      <p role="alert">
        <Bug aria-hidden /> {message}
      </p>
      {move !== undefined && (
        <p className={styles.move}>
          {words.nextMove} <code>{move}</code>
        </p>
      )}
    </Scroller>
  );
}

interface PositionProps {
  readonly page: GamePage;
  readonly line: readonly Match[];
}

/** The last position with all cards open, or the one that the workbench has stepped back to. */
function Position({ page, line }: PositionProps): ReactNode {
  const words = useText(faultWords);
  const language = useLanguage();
  const { game, setup, version } = required(line.at(-1), 'a match');
  const { players } = setup;
  const shown = usePast(line, line.length - 1, standingIfAny);
  const earlier = useStore(browsed);
  const noBoard = (error: unknown): ReactNode => (
    <Message title={words.noBoard} text={messageOf(error)} />
  );
  const log = <PastLog {...{ game, players }} log={shown.log} />;
  return (
    <Layout side={log} onSkip={earlier ? () => browsed.set(null) : undefined}>
      {shown.seen instanceof Unobserved ? (
        noBoard(shown.seen.error)
      ) : (
        <FaultBoundary
          key={JSON.stringify([earlier?.frame.version, earlier?.frame.state])}
          fallback={noBoard}
        >
          <StillBoard
            {...shown}
            {...{ page, players }}
            caption={earlier ? tableWords[language].earlier : words.lastStep(version)}
          />
        </FaultBoundary>
      )}
    </Layout>
  );
}

/** What a generated test has found. There is no host here, so nobody makes another move. */
export function FaultScreen(stored: StoredGame & { readonly fault: SavedFault }): ReactNode {
  const { page, fault } = stored;
  const { diagram } = useText(chartWords);
  const [line] = useState(() => tolerant(stored.line));
  useEffect(openBesideBoard, []);
  return (
    <ScreenLayout
      page={page}
      tools={<IconButton icon={Workflow} label={diagram} onClick={openBesideBoard} />}
      exportable={{ game: page.game, getSave: async () => saveOf(stored) }}
    >
      <div className={styles.screen}>
        <Finding {...fault} />
        <div className={styles.table}>
          <Position page={page} line={line} />
        </div>
      </div>
    </ScreenLayout>
  );
}
