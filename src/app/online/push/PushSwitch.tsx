import { Bell } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { isMember } from '../../../online/protocol.ts';
import { Banner } from '../../../ui/Banner.tsx';
import { Button, CloseButton } from '../../../ui/Button.tsx';
import { Complaint, Note, Switch } from '../../../ui/Fields.tsx';
import { useText } from '../../../ui/settings.ts';
import { sayIfSlow } from '../../../ui/slowAnswer.ts';
import { useStore } from '../../../ui/store.ts';
import { toast } from '../../../ui/toasts.ts';
import { changeTable, keptTables } from '../my-tables/keptTables.ts';
import type { VisitProps } from '../parts/props.ts';
import { pushObstacle, turnPushOff, turnPushOn, type PushObstacle } from './push.ts';
import { pushWords } from './messages.ts';

/** The switch, or the reason why there is none. */
export function PushSwitch({ host, status: { code } }: VisitProps): ReactNode {
  const words = useText(pushWords);
  const isOn = useStore(keptTables).get(code)?.wantsPush ?? false;
  const [wanted, setWanted] = useState<boolean>();
  const [failure, setFailure] = useState<PushObstacle>();
  const obstacle = pushObstacle();
  if (obstacle) return <Note>{words.cannot[obstacle]}</Note>;

  async function change(toOn: boolean): Promise<void> {
    setWanted(toOn);
    setFailure(await sayIfSlow((toOn ? turnPushOn : turnPushOff)(host, code)));
    setWanted(undefined);
  }

  return (
    <>
      <Switch
        label={words.tellMe}
        checked={wanted ?? isOn}
        onChange={(toOn) => wanted === undefined && void change(toOn)}
      />
      {failure && <Complaint>{words.cannot[failure]}</Complaint>}
    </>
  );
}

/** A slow game asks once, since nobody stays to wait for it. */
export function PushOffer({ host, status }: VisitProps): ReactNode {
  const words = useText(pushWords);
  const { code, days, over } = status;
  const kept = useStore(keptTables).get(code);
  const isUndecided = kept !== undefined && kept.wantsPush === undefined && isMember(status);
  if (days === undefined || over || !isUndecided || pushObstacle()) return null;
  const putOff = (): void => changeTable(code, { wantsPush: false });

  async function accept(): Promise<void> {
    putOff();
    const failure = await turnPushOn(host, code);
    toast.set({ text: failure ? words.cannot[failure] : words.isOn });
  }

  return (
    <Banner text={words.offer}>
      <Button tone="accent" icon={Bell} onClick={() => void accept()}>
        {words.accept}
      </Button>
      <CloseButton onClick={putOff} />
    </Banner>
  );
}
