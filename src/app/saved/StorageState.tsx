import { Download, RotateCw, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import * as v from 'valibot';
import { Button, CloseButton } from '../../ui/Button.tsx';
import { uiWords } from '../../ui/messages.ts';
import { createSetting, useText } from '../../ui/settings.ts';
import { useStore } from '../../ui/store.ts';
import { useLoaded } from '../shell/loading.ts';
import { appWords } from '../shell/messages.ts';
import { readAgain } from '../storage/changes.ts';
import { mayBeErased } from '../storage/persistence.ts';
import type { SavedGames } from '../storage/listing.ts';
import { downloadStored } from './download.ts';
import { savedWords } from './messages.ts';
import styles from './saved.module.css';

const knowsOfErasing = createSetting('knowsOfErasing', v.boolean(), false);

interface WarningProps {
  readonly text: string;
  readonly onClose?: () => void;
  readonly children?: ReactNode;
}

function Warning({ text, onClose, children }: WarningProps): ReactNode {
  return (
    <div role="note" className={styles.warning}>
      <TriangleAlert aria-hidden />
      <p>{text}</p>
      {onClose && <CloseButton onClick={onClose} />}
      {children && <div>{children}</div>}
    </div>
  );
}

export function ReadFailure(): ReactNode {
  const { notRead } = useText(appWords);
  const { tryAgain } = useText(uiWords);
  return (
    <Warning text={notRead}>
      <Button icon={RotateCw} onClick={readAgain}>
        {tryAgain}
      </Button>
    </Warning>
  );
}

interface StorageStateProps {
  readonly savedGames: SavedGames;
  readonly offersExport?: boolean;
}

/** Says so if the games could not be read, or if there are some that the browser may erase. */
export function StorageState({ savedGames, offersExport }: StorageStateProps): ReactNode {
  const words = useText(savedWords);
  const isKnown = useStore(knowsOfErasing);
  const isAtRisk = useLoaded(mayBeErased);
  const hasGames = savedGames.games.some(({ moves, isAnalysis }) => moves > 0 || isAnalysis);
  if (savedGames.hasFailed) return <ReadFailure />;
  if (!isAtRisk || !hasGames || isKnown) return null;
  return (
    <Warning text={words.mayBeErased} onClose={() => knowsOfErasing.set(true)}>
      {offersExport && (
        <Button icon={Download} onClick={() => void downloadStored()}>
          {words.exportAll}
        </Button>
      )}
    </Warning>
  );
}
