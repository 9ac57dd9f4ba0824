import { Dices } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Update } from '../../../../machines/host/protocol.ts';
import { ownAnswer } from '../../../online/protocol.ts';
import { Button } from '../../../ui/Button.tsx';
import { useLanguage, useText } from '../../../ui/settings.ts';
import { NextSteps, Rematch } from '../../game/Ending.tsx';
import { EveningLine, ScoreSheet } from '../../evening/ScoreSheet.tsx';
import { eveningWords } from '../eveningWords.ts';
import { NextGameForm } from './NextGameForm.tsx';
import styles from '../parts/online.module.css';
import { NoButton, useQuestion, YesButton } from './Proposal.tsx';
import { hasDetails, ProposalDialog, useMayStartWithout } from './ProposalDialog.tsx';
import { scoresAt, type VisitProps } from '../parts/props.ts';
import { request } from '../connection/server.ts';

// After a game: the score sheet, and the way to the next one.

interface BetweenGamesProps extends VisitProps, Pick<Update, 'players'> {
  /** Names a match's next game. */
  readonly nextGame?: string;
  readonly onReplay: () => void;
}

/** Nobody touches the screen in the middle, so it shows all at once. */
function InMiddle(props: BetweenGamesProps): ReactNode {
  const question = useQuestion(props, props.nextGame);
  return (
    <div className={styles.betweenGames}>
      <ScoreSheet {...scoresAt(props.status, useLanguage())} />
      <b aria-live="polite">{question}</b>
    </div>
  );
}

function OnOwnDevice(props: BetweenGamesProps): ReactNode {
  const { status, host, players, nextGame, onReplay } = props;
  const { proposal, mayPropose } = status;
  const words = useText(eveningWords);
  const language = useLanguage();
  const question = useQuestion(props, nextGame);
  const answer = ownAnswer(status);
  const isDetailed = hasDetails(status) && answer !== undefined;
  const mayStart = useMayStartWithout(status);
  const [isChoosing, setChoosing] = useState(false);
  // A proposal opens by itself for those who have yet to answer it.
  const [chosen, setChosen] = useState<{ question?: number; answer?: string; isOpen: boolean }>();
  const isChosen = chosen?.question === proposal?.question && chosen?.answer === answer;
  const showsProposal = isChosen ? chosen?.isOpen : answer === 'open';
  const showProposal = (isOpen: boolean): void =>
    setChosen({ question: proposal?.question, answer, isOpen });
  const isPerson = status.people.some(({ isOwn }) => isOwn);

  function firstButton(): ReactNode {
    if (isDetailed) {
      return (
        <Button tone="accent" onClick={() => showProposal(true)}>
          {mayStart ? words.goOn : words.look}
        </Button>
      );
    }
    if (proposal && mayPropose === 'rematch') return <YesButton {...props} />;
    return (
      <Rematch
        label={nextGame}
        disabled={mayPropose !== 'rematch'}
        onClick={() => void request(host, 'propose', { what: 'rematch' })}
      />
    );
  }

  const other =
    answer === 'open' || answer === 'yes' ? (
      <NoButton {...props} />
    ) : (
      <Button icon={Dices} onClick={() => setChoosing(true)}>
        {words.otherGame}
      </Button>
    );
  return (
    <>
      <NextSteps
        {...{ players, onReplay }}
        gameId={status.game}
        line={question ? <b>{question}</b> : <EveningLine {...scoresAt(status, language)} />}
        other={isPerson ? other : undefined}
      >
        {isPerson && firstButton()}
      </NextSteps>
      {isChoosing && <NextGameForm {...props} onClose={() => setChoosing(false)} />}
      {!isChoosing && showsProposal && isDetailed && question && (
        <ProposalDialog
          key={proposal?.question}
          {...props}
          question={question}
          onOther={() => setChoosing(true)}
          onClose={() => showProposal(false)}
        />
      )}
    </>
  );
}

export function BetweenGames(props: BetweenGamesProps): ReactNode {
  return props.isInMiddle ? <InMiddle {...props} /> : <OnOwnDevice {...props} />;
}
