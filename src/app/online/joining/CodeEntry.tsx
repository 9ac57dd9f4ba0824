import { useState, type ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { readTableId } from '../../../online/ids.ts';
import { readLink } from '../../../online/links.ts';
import { serverWords } from '../../../text/messages/online.ts';
import { Complaint, Note } from '../../../ui/Fields.tsx';
import { useText } from '../../../ui/settings.ts';
import { ScreenLayout } from '../../shell/ScreenLayout.tsx';
import { appWords } from '../../shell/messages.ts';
import { routes } from '../../shell/routes.ts';
import { onlineWords } from '../messages.ts';
import { OneField } from '../parts/OneField.tsx';
import { Panel } from '../../shell/Panel.tsx';
import { useReach } from '../connection/useReach.ts';

/** `unknown` is a code that led to no table, which the player can correct here. */
export function CodeEntry({ unknown }: { readonly unknown?: string }): ReactNode {
  const words = useText(onlineWords);
  const { joinByCode, acrossDevices } = useText(appWords);
  const { noSuchTable } = useText(serverWords);
  const isStaticHost = useReach()?.type === 'staticHost';
  const [text, setText] = useState(unknown ?? '');
  const [wrong, setWrong] = useState<string>();

  function open(): void {
    const { table, token } = readLink(text) ?? {};
    const id = readTableId(text) ?? table;
    if (!id) return setWrong(text);
    navigate(token === undefined ? routes.invitation(id) : routes.privateSeat(id, token));
  }

  return (
    <ScreenLayout title={acrossDevices}>
      <Panel title={unknown === undefined ? joinByCode : words.noTable}>
        {isStaticHost ? (
          <Complaint>{words.staticHost}</Complaint>
        ) : (
          <OneField
            label={words.code}
            placeholder="XXXXX-XXXXX"
            autoCapitalize="characters"
            value={text}
            onChange={({ target }) => setText(target.value)}
            action={words.open}
            onSubmit={open}
          />
        )}
        {text === wrong || text === unknown ? (
          <Complaint>{text === unknown ? noSuchTable : words.badCode}</Complaint>
        ) : (
          <Note>{words.whereIsTheCode}</Note>
        )}
      </Panel>
    </ScreenLayout>
  );
}
