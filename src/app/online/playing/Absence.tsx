import { useState, type ReactNode } from 'react';
import { formats } from '../../../text/format.ts';
import { Banner } from '../../../ui/Banner.tsx';
import { Button, CloseButton } from '../../../ui/Button.tsx';
import { Confirm } from '../../../ui/Confirm.tsx';
import { useLanguage, useText } from '../../../ui/settings.ts';
import { eveningWords } from '../eveningWords.ts';
import { namesAt, type VisitProps } from '../parts/props.ts';
import { request } from '../connection/server.ts';
import { useSecondsLeft } from '../parts/useSecondsLeft.ts';

type DismissProps = VisitProps & { readonly onClose: () => void };

function useAbsentNames({ status }: VisitProps): string[] {
  return namesAt(status, useLanguage()).filter((_, seat) => status.absence?.seats.includes(seat));
}

export function useMayDismiss({ status }: VisitProps): boolean {
  const { absence, people } = status;
  const seconds = useSecondsLeft(status, absence?.leftMs);
  return seconds === 0 && !absence?.endsByItself && people.some(({ isOwn }) => isOwn);
}

export function ConfirmDismissal({ onClose, ...props }: DismissProps): ReactNode {
  const words = useText(eveningWords);
  const { list } = useText(formats);
  return (
    <Confirm
      question={words.goOnQuestion(list(useAbsentNames(props)))}
      answers={[{ label: words.goOn, move: 'dismiss' }]}
      send={() => void request(props.host, 'dismiss', {})}
      onClose={onClose}
    />
  );
}

function Offer(props: VisitProps): ReactNode {
  const words = useText(eveningWords);
  const { list } = useText(formats);
  const names = useAbsentNames(props);
  const [step, setStep] = useState<'offered' | 'confirming' | 'closed'>('offered');
  if (step === 'closed') return null;
  return (
    <>
      <Banner text={words.hasGone(list(names), names.length)}>
        <Button onClick={() => setStep('confirming')}>{words.goOn}</Button>
        <CloseButton onClick={() => setStep('closed')} />
      </Banner>
      {step === 'confirming' && <ConfirmDismissal {...props} onClose={() => setStep('offered')} />}
    </>
  );
}

/** Once the table's wait is over, those who remain may go on without somebody who has gone. */
export function Absence(props: VisitProps): ReactNode {
  return useMayDismiss(props) && <Offer {...props} />;
}
