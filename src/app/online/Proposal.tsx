import type { ReactNode } from 'react';
import type { TakebackRequest } from '../../table/page.ts';
import { formats } from '../../text/format.ts';
import { Button } from '../../ui/Button.tsx';
import { useLanguage, useText } from '../../ui/settings.ts';
import { toast } from '../../ui/toasts.ts';
import { onlineWords } from './messages.ts';
import { hasAgreed, namesAt, type VisitProps } from './props.ts';
import { request } from './server.ts';

/** What this device is asked, or has asked, as a sentence. */
export function useQuestion({ status }: VisitProps, nextGame?: string): string | undefined {
  const words = useText(onlineWords);
  const { list } = useText(formats);
  const names = namesAt(status, useLanguage());
  if (!status.proposal || status.seats.length === 0) return undefined;
  const { what, seats: agreed } = status.proposal;
  const [asker = 0] = agreed;
  if (what === 'rematch' && nextGame !== undefined)
    return words.ready(names[asker] ?? '', nextGame);
  if (!hasAgreed(status)) return words.asks[what](names[asker] ?? '', status.proposal.move);
  const missing = names.filter((_, seat) => !agreed.includes(seat) && !status.computers[seat]);
  return words.asked[what](list(missing));
}

export function YesButton({ status, host }: VisitProps): ReactNode {
  const words = useText(onlineWords);
  const { what, question } = status.proposal ?? {};
  if (what === undefined || status.mayPropose !== what) return null;
  return (
    <Button tone="accent" onClick={() => void request(host, 'propose', { what, question })}>
      {hasAgreed(status) ? words.begin : words.accept}
    </Button>
  );
}

export function NoButton({ status, host }: VisitProps): ReactNode {
  const words = useText(onlineWords);
  return (
    <Button onClick={() => void request(host, 'decline', { question: status.proposal?.question })}>
      {hasAgreed(status) ? words.withdraw : words.decline}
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
