import { Dices } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Update } from '../../../machines/host/protocol.ts';
import type { Terms } from '../../../machines/room/room.ts';
import { isGameId } from '../../catalog/list.ts';
import { ownAnswer, type Status } from '../../online/protocol.ts';
import { proposedTerms, termsIn } from '../../online/terms.ts';
import { shortNamesOf } from '../../text/names.ts';
import { People, Person } from '../../ui/Avatar.tsx';
import { Button, ButtonRow } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { useLanguage, useText } from '../../ui/settings.ts';
import { NextSteps, Rematch } from '../Ending.tsx';
import { EveningLine, ScoreSheet } from '../evening/ScoreSheet.tsx';
import { usePage } from '../loading.ts';
import { Lineup } from '../saved/Lineup.tsx';
import { eveningWords } from './eveningWords.ts';
import { onlineWords } from './messages.ts';
import { NextGameForm } from './NextGameForm.tsx';
import styles from './online.module.css';
import { TermList } from './parts.tsx';
import { NoButton, useQuestion, YesButton } from './Proposal.tsx';
import { peopleAt, scoresAt, type VisitProps } from './props.ts';
import { PresenceSign } from './SeatList.tsx';
import { request } from './server.ts';

// After a game: the score sheet, and the way to the next one.

function ProposedTerms({ terms }: { readonly terms: Terms }): ReactNode {
  const language = useLanguage();
  const page = usePage(terms.game);
  if (!page) return null;
  const { setup } = terms;
  return (
    <>
      <p className={styles.lineup}>
        <Lineup names={shortNamesOf(setup.players, language)} />
      </p>
      <TermList {...{ page, setup }} terms={proposedTerms(page.game, terms, language)} />
    </>
  );
}

function Answers({ status }: { readonly status: Status }): ReactNode {
  const { answers } = useText(eveningWords);
  const { presence } = useText(onlineWords);
  const names = peopleAt(status, useLanguage());
  return (
    <ul className={styles.seats} aria-live="polite">
      <People names={names}>
        {status.people.map(
          ({ answer, isPresent }, person) =>
            answer && (
              <li key={names[person]}>
                <PresenceSign presence={isPresent ? 'connected' : 'away'} />
                <b>
                  <Person seat={person} />
                </b>
                <small>{answer === 'open' && !isPresent ? presence.away : answers[answer]}</small>
              </li>
            ),
        )}
      </People>
    </ul>
  );
}

interface ProposalProps extends VisitProps {
  readonly question: string;
  readonly terms: Terms;
  readonly onOther: () => void;
  readonly onClose: () => void;
}

/** Another game is agreed to only with its terms in sight. */
function ProposalDialog({ question, terms, onOther, onClose, ...props }: ProposalProps): ReactNode {
  const words = useText(eveningWords);
  return (
    <Dialog title={question} onClose={onClose}>
      {isGameId(terms.game) && <ProposedTerms key={terms.game} terms={terms} />}
      <Answers status={props.status} />
      <ButtonRow>
        <YesButton {...props} />
        {ownAnswer(props.status) !== 'no' && <NoButton {...props} />}
      </ButtonRow>
      <Button tone="quiet" icon={Dices} onClick={onOther}>
        {words.otherGame}
      </Button>
    </Dialog>
  );
}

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

function InHand(props: BetweenGamesProps): ReactNode {
  const { status, host, players, nextGame, onReplay } = props;
  const { proposal, mayPropose } = status;
  const words = useText(eveningWords);
  const language = useLanguage();
  const question = useQuestion(props, nextGame);
  const answer = ownAnswer(status);
  const terms = termsIn(status);
  const [isChoosing, setChoosing] = useState(false);
  // A proposal opens by itself for those who have yet to answer it.
  const [chosen, setChosen] = useState<{ question?: number; answer?: string; isOpen: boolean }>();
  const isChosen = chosen?.question === proposal?.question && chosen?.answer === answer;
  const showsProposal = isChosen ? chosen?.isOpen : answer === 'open';
  const showProposal = (isOpen: boolean): void =>
    setChosen({ question: proposal?.question, answer, isOpen });
  const isPerson = status.people.some(({ isOwn }) => isOwn);

  function firstButton(): ReactNode {
    if (terms && answer) {
      return (
        <Button tone="accent" onClick={() => showProposal(true)}>
          {words.look}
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
      {!isChoosing && showsProposal && terms && question && (
        <ProposalDialog
          key={proposal?.question}
          {...props}
          {...{ terms, question }}
          onOther={() => setChoosing(true)}
          onClose={() => showProposal(false)}
        />
      )}
    </>
  );
}

export function BetweenGames(props: BetweenGamesProps): ReactNode {
  return props.isInMiddle ? <InMiddle {...props} /> : <InHand {...props} />;
}
