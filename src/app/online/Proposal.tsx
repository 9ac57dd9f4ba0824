import { useEffect, useEffectEvent, type ReactNode } from 'react';
import type { Status } from '../../online/protocol.ts';
import type { TakebackRequest } from '../../table/page.ts';
import { formats } from '../../text/format.ts';
import { Button } from '../../ui/Button.tsx';
import { useLanguage, useText } from '../../ui/settings.ts';
import { toast } from '../../ui/toasts.ts';
import { onlineWords } from './messages.ts';
import { namesAt, type Scene } from './scene.ts';

export function hasAgreed({ proposal, seats }: Status): boolean {
  return proposal?.seats.some((seat) => seats.includes(seat)) ?? false;
}

/** A question that ends with no move and no new table was answered with no. */
export function useRefusalNotice({ host, status }: Scene): void {
  const words = useText(onlineWords);
  const onStatus = useEffectEvent((now: Status) => {
    const { proposal, version } = status;
    const isOff = !now.proposal && now.version === version && now.next === undefined;
    if (proposal && isOff && hasAgreed(status)) toast.set({ text: words.off[proposal.what] });
  });
  useEffect(() => {
    const listening = host.connection.on('status', (event) => onStatus(event.status));
    return () => listening.unsubscribe();
  }, [host]);
}

/** What this device is asked, or has asked, as a sentence. */
export function useQuestion({ status }: Scene, nextGame?: string): string | undefined {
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

export function YesButton({ status, request }: Scene): ReactNode {
  const words = useText(onlineWords);
  const { what, question } = status.proposal ?? {};
  if (what === undefined || status.mayPropose !== what) return null;
  return (
    <Button tone="accent" onClick={() => void request('propose', { what, question })}>
      {hasAgreed(status) ? words.begin : words.accept}
    </Button>
  );
}

export function NoButton({ status, request }: Scene): ReactNode {
  const words = useText(onlineWords);
  return (
    <Button onClick={() => void request('decline', { question: status.proposal?.question })}>
      {hasAgreed(status) ? words.withdraw : words.decline}
    </Button>
  );
}

/** Against computers alone, a takeback is a move like any other. */
export function useTakeback(scene: Scene): TakebackRequest | undefined {
  const words = useText(onlineWords);
  const question = useQuestion(scene);
  const { computers, seats, mayPropose, proposal, over } = scene.status;
  if (computers.every((level, seat) => level !== null || seats.includes(seat))) return undefined;
  const mayAsk = mayPropose === 'takeback';
  const answers = (
    <>
      <YesButton {...scene} />
      <NoButton {...scene} />
    </>
  );
  return {
    mayAsk,
    ask: () =>
      mayAsk
        ? void scene.request('propose', { what: 'takeback', question: proposal?.question })
        : toast.set({ text: words.noTakeback }),
    open: question === undefined || over ? undefined : { question, answers },
  };
}
