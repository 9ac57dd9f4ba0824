import { History, Plus, RotateCw } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { Match } from '../../machines/core/match.ts';
import { tableWords } from '../table/messages.ts';
import { namesOf, verdictOf } from '../text/names.ts';
import { Button, ButtonRow } from '../ui/Button.tsx';
import { offerFocus } from '../ui/focus.ts';
import { useLanguage, useText } from '../ui/settings.ts';
import styles from './Ending.module.css';
import { routes } from './routes.ts';
import { TallyLine } from './saved/TallyLine.tsx';
import { startGame } from './start.ts';
import { talliesOf, tallyKey } from './storage/tally.ts';
import { useLibrary } from './storage/useLibrary.ts';

export function Headline({ match }: { readonly match: Match }): ReactNode {
  const language = useLanguage();
  const { game, snapshot, setup } = match;
  return (
    <h2 ref={offerFocus} tabIndex={-1} className={styles.headline}>
      {verdictOf(game.standing(snapshot), namesOf(setup.players, language), language)}
    </h2>
  );
}

export function WaysOn({ match, id }: { readonly match: Match; readonly id: string }): ReactNode {
  const words = useText(tableWords);
  const [, navigate] = useLocation();
  const { game, setup } = match;
  const tally = talliesOf(useLibrary()?.games ?? []).get(tallyKey(game.id, setup.players));
  // The second half of a double tap on the last move must not leave the result unread.
  const rematch = ({ detail }: MouseEvent): void => {
    if (detail <= 1) startGame(game, game.rematch(setup));
  };
  return (
    <div className={styles.ways}>
      {setup.players.length > 1 && (
        <div className={styles.tally}>{tally && <TallyLine tally={tally} />}</div>
      )}
      <ButtonRow>
        <Button tone="accent" icon={RotateCw} onClick={rematch}>
          {words.rematch}
        </Button>
        <Button icon={History} onClick={() => navigate(routes.replay(game.id, id))}>
          {words.review}
        </Button>
        <Button icon={Plus} onClick={() => navigate(routes.setup(game.id))}>
          {words.newGame}
        </Button>
      </ButtonRow>
    </div>
  );
}
