import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Game } from '../../../../machines/core/game.ts';
import type { Terms } from '../../../../machines/room/room.ts';
import { isGameId } from '../../../catalog/list.ts';
import { unknownGame } from '../../../catalog/open.ts';
import { ownAnswer, type Member, type Status } from '../../../online/protocol.ts';
import { proposedTerms, termsIn } from '../../../online/terms.ts';
import type { GamePage } from '../../../table/page.ts';
import { formats } from '../../../text/format.ts';
import { shortNamesOf } from '../../../text/names.ts';
import { explain } from '../../../text/problems.ts';
import { People, Person } from '../../../ui/Avatar.tsx';
import { Button, ButtonRow } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Complaint, Note } from '../../../ui/Fields.tsx';
import { useLanguage, useText } from '../../../ui/settings.ts';
import { usePage } from '../../shell/loading.ts';
import { Lineup } from '../../saved/Lineup.tsx';
import { eveningWords } from '../eveningWords.ts';
import { onlineWords } from '../messages.ts';
import styles from '../parts/online.module.css';
import { TermList } from '../parts/Terms.tsx';
import { awaitedNames, NoButton, YesButton } from './Proposal.tsx';
import { peopleAt, type VisitProps } from '../parts/props.ts';
import { PresenceSign } from '../parts/SeatList.tsx';
import { request } from '../connection/server.ts';
import { useSecondsLeft } from '../parts/useSecondsLeft.ts';

const PAIR = 2;

/** A rematch of two needs no more than its question. */
export function hasDetails({ proposal, people }: Status): boolean {
  return proposal?.what === 'next' || people.filter(({ answer }) => answer).length > PAIR;
}

/** Whether this device may begin the next game without those who do not answer. */
export function useMayStartWithout(status: Status): boolean {
  return useSecondsLeft(status, status.proposal?.dismissInMs) === 0 && ownAnswer(status) === 'yes';
}

function Answers({ status }: { readonly status: Status }): ReactNode {
  const { answers } = useText(eveningWords);
  const { presence } = useText(onlineWords);
  const names = peopleAt(status, useLanguage());
  return (
    <ul className={styles.answers} aria-live="polite">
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

/** Who would be left out, if all who are there said yes. */
function LeftOut({ status, game }: { readonly status: Status; readonly game: Game }): ReactNode {
  const words = useText(eveningWords);
  const { list } = useText(formats);
  const names = peopleAt(status, useLanguage());
  const named = (some: readonly Member[]): string =>
    list(names.filter((_, person) => some.some((each) => each === status.people[person])));
  const asked = status.people.filter(({ answer }) => answer === 'yes' || answer === 'open');
  const away = asked.filter(({ answer, isPresent }) => answer === 'open' && !isPresent);
  const willing = asked.filter((person) => !away.includes(person));
  const watching = willing.toSorted((a, b) => a.turn - b.turn).slice(game.players.max);
  return (
    <>
      {watching.length > 0 && <Note>{words.watchIfAll(named(watching), watching.length)}</Note>}
      {away.length > 0 && willing.length >= PAIR && <Note>{words.beginsWithout(named(away))}</Note>}
    </>
  );
}

function ProposedTerms({
  terms,
  page,
}: {
  readonly terms: Terms;
  readonly page: GamePage;
}): ReactNode {
  const language = useLanguage();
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

interface ProposalProps extends VisitProps {
  readonly question: string;
  readonly onOther: () => void;
  readonly onClose: () => void;
}

type BallotProps = ProposalProps & { readonly mayAgree: boolean; readonly children: ReactNode };

function Ballot({
  question,
  onOther,
  onClose,
  mayAgree,
  children,
  ...props
}: BallotProps): ReactNode {
  const { status, host } = props;
  const words = useText(eveningWords);
  const { list } = useText(formats);
  const silent = list(awaitedNames(status, useLanguage()));
  const mayStart = useMayStartWithout(status);
  return (
    <Dialog title={question} onClose={onClose}>
      {children}
      <Answers status={status} />
      <Button tone="quiet" icon={Dices} onClick={onOther}>
        {words.otherGame}
      </Button>
      <div className={styles.ballot}>
        {mayStart && (
          <Button tone="accent" onClick={() => void request(host, 'dismiss', {})}>
            <span className="ellipsis">{words.startWithout(silent)}</span>
          </Button>
        )}
        <ButtonRow>
          {mayAgree && <YesButton {...props} />}
          {ownAnswer(status) !== 'no' && <NoButton {...props} />}
        </ButtonRow>
      </div>
    </Dialog>
  );
}

function BallotOnGame({
  gameId,
  ...props
}: ProposalProps & { readonly gameId: string }): ReactNode {
  const { status } = props;
  const page = usePage(gameId);
  const terms = termsIn(status);
  if (!page) return null;
  return (
    <Ballot {...props} mayAgree>
      {terms && <ProposedTerms {...{ terms, page }} />}
      <LeftOut status={status} game={page.game} />
    </Ballot>
  );
}

/** A game is agreed to only with its terms in sight. */
export function ProposalDialog(props: ProposalProps): ReactNode {
  const language = useLanguage();
  const gameId = props.status.proposal?.game ?? props.status.game;
  if (isGameId(gameId)) return <BallotOnGame {...props} gameId={gameId} />;
  return (
    <Ballot {...props} mayAgree={false}>
      <Complaint>{explain(unknownGame(gameId), language)}</Complaint>
    </Ballot>
  );
}
