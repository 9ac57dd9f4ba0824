import type { ReactNode } from 'react';
import type { Language } from '../../../../machines/core/language.ts';
import { titleOf } from '../../../catalog/list.ts';
import { ownAnswer, type Status } from '../../../online/protocol.ts';
import { questionIn, wordQuestion } from '../../../online/question.ts';
import type { TakebackRequest } from '../../../table/page.ts';
import { formats } from '../../../text/format.ts';
import { Button } from '../../../ui/Button.tsx';
import { useLanguage, useText } from '../../../ui/settings.ts';
import { toast } from '../../../ui/toasts.ts';
import { appWords } from '../../shell/messages.ts';
import { eveningWords } from '../eveningWords.ts';
import { onlineWords } from '../messages.ts';
import { peopleAt, type VisitProps } from '../parts/props.ts';
import { request } from '../connection/server.ts';

/** Those who are there and have not answered, or else those who are away. */
export function awaitedNames(status: Status, language: Language): string[] {
  const names = peopleAt(status, language);
  const silent = [...status.people.entries()].filter(([, { answer }]) => answer === 'open');
  const there = silent.filter(([, { isPresent }]) => isPresent);
  return (status.over && there.length > 0 ? there : silent).map(([person]) => names[person] ?? '');
}

/** What is being asked, or whom this device's yes waits for. `nextGame` names a match's next game. */
export function useQuestion(
  { status }: Pick<VisitProps, 'status'>,
  nextGame?: string,
): string | undefined {
  const words = useText(onlineWords);
  const { waitingFor, begins } = useText(eveningWords);
  const { rematch } = useText(appWords);
  const language = useLanguage();
  const question = questionIn(status, language);
  const answer = ownAnswer(status);
  if (!question || (answer === undefined && !status.over)) return undefined;
  const { what, by, about } = question;
  if (answer !== 'yes') {
    return what === 'rematch' && nextGame !== undefined
      ? words.ready(by, nextGame)
      : wordQuestion(question, language);
  }
  const awaited = formats[language].list(awaitedNames(status, language));
  if (what === 'takeback' || what === 'move') return words.asked[what](awaited);
  const game = what === 'next' ? titleOf(about, language) : (nextGame ?? rematch);
  return awaited ? waitingFor(game, awaited) : begins(game);
}

export function YesButton({ status, host }: VisitProps): ReactNode {
  const { accept } = useText(onlineWords);
  const { playAlong, startNow } = useText(eveningWords);
  const { what, question } = status.proposal ?? {};
  if (what === undefined || status.mayPropose !== what) return null;
  const yes = what === 'next' ? playAlong : accept;
  return (
    <Button tone="accent" onClick={() => void request(host, 'propose', { what, question })}>
      {ownAnswer(status) === 'yes' ? startNow : yes}
    </Button>
  );
}

export function NoButton({ status, host }: VisitProps): ReactNode {
  const { withdraw, decline } = useText(onlineWords);
  const { stayOut } = useText(eveningWords);
  const { what, question } = status.proposal ?? {};
  const no = what === 'next' ? stayOut : decline;
  return (
    <Button onClick={() => void request(host, 'decline', { question })}>
      {ownAnswer(status) === 'yes' ? withdraw : no}
    </Button>
  );
}

/** Against computers alone, a takeback is a move like any other. */
export function useTakeback(props: VisitProps): TakebackRequest | undefined {
  const words = useText(onlineWords);
  const question = useQuestion(props);
  const { computers, seats, mayPropose, proposal, over } = props.status;
  if (computers.every((level, seat) => level !== null || seats.includes(seat))) return undefined;
  const mayAsk = mayPropose === 'takeback';
  const answers = (
    <>
      <YesButton {...props} />
      <NoButton {...props} />
    </>
  );
  return {
    mayAsk,
    ask: () =>
      mayAsk
        ? void request(props.host, 'propose', { what: 'takeback', question: proposal?.question })
        : toast.set({ text: words.noTakeback }),
    open: question === undefined || over ? undefined : { question, answers },
  };
}
