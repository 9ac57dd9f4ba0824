import { Tv } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { MAX_NAME_LENGTH } from '../../../../machines/core/limits.ts';
import { isMember } from '../../../online/protocol.ts';
import { formats } from '../../../text/format.ts';
import { playerWords } from '../../../text/messages/players.ts';
import { typedName } from '../../../text/names.ts';
import { Banner } from '../../../ui/Banner.tsx';
import { Button, CloseButton } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { uiWords } from '../../../ui/messages.ts';
import { ownName } from '../../../ui/players.ts';
import { useLanguage, useText } from '../../../ui/settings.ts';
import { toast } from '../../../ui/toasts.ts';
import { Panel } from '../../shell/Panel.tsx';
import { routes } from '../../shell/routes.ts';
import { eveningWords } from '../eveningWords.ts';
import { ConnectionNotice } from '../connection/ConnectionNotice.tsx';
import { onlineWords } from '../messages.ts';
import { OneField } from '../parts/OneField.tsx';
import { Terms } from '../parts/Terms.tsx';
import { namesAt, type VisitProps } from '../parts/props.ts';

function NameField({ status, send }: VisitProps): ReactNode {
  const words = useText(onlineWords);
  const { guest } = useText(uiWords);
  const { defaultNames } = useText(playerWords);
  const [name, setName] = useState(ownName.get);
  const isFree = (wanted: string): boolean => status.people.every((each) => each.name !== wanted);
  const spareName = defaultNames.find(isFree) ?? guest;

  // It is kept at once, since the game may begin while it is typed.
  function type(text: string): void {
    setName(text);
    ownName.set(typedName(text));
  }

  function join(): void {
    toast.set(null);
    send({ type: 'join', name: typedName(name) || spareName });
  }

  return (
    <OneField
      label={words.yourName}
      placeholder={spareName}
      maxLength={MAX_NAME_LENGTH}
      value={name}
      onChange={({ target }) => type(target.value)}
      action={words.join}
      onSubmit={join}
    />
  );
}

function MiddleButton({ status }: VisitProps): ReactNode {
  const { asMiddle, middleDetail } = useText(eveningWords);
  return (
    <Button
      tone="quiet"
      icon={Tv}
      title={middleDetail}
      onClick={() => navigate(routes.middle(status.code))}
    >
      {asMiddle}
    </Button>
  );
}

/** Who invites to what. A name and Enter take the seat. */
export function Invitation(props: VisitProps): ReactNode {
  const { status, page, title, connection } = props;
  const { creatorSeats } = status;
  const words = useText(onlineWords);
  const lang = useLanguage();
  const names = namesAt(status, lang);
  const inviters = formats[lang].list(names.filter((_, seat) => creatorSeats.includes(seat)));
  return (
    <Panel
      emblem={<page.Emblem game={page.game} />}
      title={inviters ? words.invites(inviters, creatorSeats.length, title) : words.invited(title)}
    >
      <Terms {...props} />
      <NameField {...props} />
      <ConnectionNotice connection={connection} />
      <MiddleButton {...props} />
    </Panel>
  );
}

export function JoinDialog({
  onClose,
  ...props
}: VisitProps & { readonly onClose: () => void }): ReactNode {
  const words = useText(eveningWords);
  return (
    <Dialog title={words.joinTitle} onClose={onClose}>
      <NameField {...props} />
      <MiddleButton {...props} />
    </Dialog>
  );
}

/** For somebody who has opened the link after the game began. */
export function LateInvitation(props: VisitProps): ReactNode {
  const words = useText(eveningWords);
  const [step, setStep] = useState<'offered' | 'naming' | 'closed'>('offered');
  if (step === 'closed' || props.isInMiddle || isMember(props.status)) return null;
  return (
    <>
      <Banner text={words.joinNext}>
        <Button tone="accent" onClick={() => setStep('naming')}>
          {words.joinIn}
        </Button>
        <CloseButton onClick={() => setStep('closed')} />
      </Banner>
      {step === 'naming' && <JoinDialog {...props} onClose={() => setStep('offered')} />}
    </>
  );
}
