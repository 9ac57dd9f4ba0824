import { History, Plus, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import type { Update } from '../../../machines/host/protocol.ts';
import { Button, ButtonRow } from '../../ui/Button.tsx';
import { Note } from '../../ui/Fields.tsx';
import { useText } from '../../ui/settings.ts';
import styles from './Ending.module.css';
import { appWords } from '../shell/messages.ts';
import { routes } from '../shell/routes.ts';
import { TallyLine } from '../saved/TallyLine.tsx';
import { talliesOf, tallyKey } from '../storage/tally.ts';
import { useSavedGames } from '../storage/useSavedGames.ts';

interface RematchProps {
  /** For a next game that is more than a rematch. */
  readonly label?: string;
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

export function Rematch({ label, disabled, onClick }: RematchProps): ReactNode {
  const words = useText(appWords);
  return (
    <Button tone="accent" icon={RotateCw} disabled={disabled} onClick={onClick}>
      {label ?? words.rematch}
    </Button>
  );
}

interface NextStepsProps extends Pick<Update, 'players'> {
  readonly gameId: string;
  readonly isPractice?: boolean;
  readonly onReplay: () => void;
  /** These take the place of the tally and of the new game, so that no other button moves. */
  readonly line?: ReactNode;
  readonly other?: ReactNode;
  /** The way to a rematch. */
  readonly children: ReactNode;
}

export function NextSteps({
  gameId,
  players,
  isPractice,
  onReplay,
  line,
  other,
  children,
}: NextStepsProps): ReactNode {
  const words = useText(appWords);
  const tally = talliesOf(useSavedGames()?.games ?? []).get(tallyKey(gameId, players));
  const record = isPractice ? (
    <Note>{words.practiceNote}</Note>
  ) : (
    tally && <TallyLine tally={tally} />
  );
  return (
    <div className={styles.nextSteps}>
      {(players.length > 1 || line) && (
        <div className={styles.tally} aria-live="polite">
          {line ?? record}
        </div>
      )}
      <ButtonRow>
        {children}
        <Button icon={History} onClick={onReplay}>
          {words.review}
        </Button>
        {other ?? (
          <Button icon={Plus} onClick={() => navigate(routes.setup(gameId))}>
            {words.newGame}
          </Button>
        )}
      </ButtonRow>
    </div>
  );
}
