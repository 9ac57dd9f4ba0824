import { useState, type ReactNode } from 'react';
import { MAX_NAME_LENGTH } from '../../../machines/core/limits.ts';
import { formats } from '../../text/format.ts';
import { playerWords } from '../../text/messages/players.ts';
import { typedName } from '../../text/names.ts';
import { uiWords } from '../../ui/messages.ts';
import { ownName } from '../../ui/players.ts';
import { useLanguage, useText } from '../../ui/settings.ts';
import { toast } from '../../ui/toasts.ts';
import { LineState } from './LineState.tsx';
import { OneField, Terms } from './parts.tsx';
import { onlineWords } from './messages.ts';
import { Panel } from '../Panel.tsx';
import { namesAt, type VisitProps } from './props.ts';

/** Who invites to what. A name and Enter take the seat. */
export function Invitation(props: VisitProps): ReactNode {
  const { status, page, title, connection, send } = props;
  const { creatorSeats, players } = status;
  const words = useText(onlineWords);
  const lang = useLanguage();
  const { guest } = useText(uiWords);
  const [name, setName] = useState(ownName.get);
  const names = namesAt(status, lang);
  const inviters = formats[lang].list(names.filter((_, seat) => creatorSeats.includes(seat)));
  const spareName = playerWords[lang].defaultNames.find((each) => !players.includes(each)) ?? guest;

  function join(): void {
    ownName.set(typedName(name));
    toast.set(null);
    send({ type: 'join', name: typedName(name) || spareName });
  }

  return (
    <Panel
      emblem={<page.Emblem game={page.game} />}
      title={inviters ? words.invites(inviters, creatorSeats.length, title) : words.invited(title)}
    >
      <Terms {...props} />
      <OneField
        label={words.yourName}
        placeholder={spareName}
        maxLength={MAX_NAME_LENGTH}
        value={name}
        onChange={({ target }) => setName(target.value)}
        action={words.join}
        onSubmit={join}
      />
      <LineState connection={connection} />
    </Panel>
  );
}
