import { useEffect, useRef, useState, type ReactNode } from 'react';
import { MAX_NAME_LENGTH } from '../../../machines/core/limits.ts';
import { formats } from '../../text/format.ts';
import { playerWords } from '../../text/messages/players.ts';
import { uiWords } from '../../ui/messages.ts';
import { ownName } from '../../ui/players.ts';
import { useLanguage, useText } from '../../ui/settings.ts';
import { sayIfSlow } from '../../ui/slowAnswer.ts';
import { toast } from '../../ui/toasts.ts';
import { LineState } from './LineState.tsx';
import { OneField, Terms } from './parts.tsx';
import { onlineWords } from './messages.ts';
import { Panel } from '../Panel.tsx';
import { namesAt, type Scene } from './scene.ts';
import { complain } from './server.ts';
import { noteMissing, prepareToken, tokenToJoinWith } from './tokens.ts';

interface InvitationProps extends Scene {
  readonly onJoining: (isJoining: boolean) => void;
  readonly onToken: (token: string) => void;
}

/** Who invites to what. A name and Enter take the seat. */
export function Invitation({ onJoining, onToken, ...scene }: InvitationProps): ReactNode {
  const { status, page, title, host, state } = scene;
  const { table, creatorSeats, players } = status;
  const words = useText(onlineWords);
  const lang = useLanguage();
  const { guest } = useText(uiWords);
  const [name, setName] = useState(ownName.get);
  const isAsking = useRef(false);
  const names = namesAt(status, lang);
  const inviters = formats[lang].list(names.filter((_, seat) => creatorSeats.includes(seat)));
  const spareName = playerWords[lang].defaultNames.find((each) => !players.includes(each)) ?? guest;
  useEffect(() => void prepareToken(table), [table]);

  async function join(): Promise<void> {
    if (!state.matches({ connected: 'atTable' })) return complain(null);
    if (isAsking.current) return;
    isAsking.current = true;
    const ownToken = tokenToJoinWith(table);
    ownName.set(name.trim());
    toast.set(null);
    onJoining(true);
    const request = { table, name: name.trim() || spareName, ownToken, lang };
    const joined = await sayIfSlow(host.ask('join', request));
    // With no answer, attending with the token shows whether it has a seat.
    if (joined.ok || joined.problem === null) return onToken(ownToken);
    isAsking.current = false;
    noteMissing(table);
    complain(joined.problem);
    onJoining(false);
  }

  return (
    <Panel
      emblem={<page.Emblem game={page.game} />}
      title={inviters ? words.invites(inviters, creatorSeats.length, title) : words.invited(title)}
    >
      <Terms {...scene} />
      <OneField
        label={words.yourName}
        placeholder={spareName}
        maxLength={MAX_NAME_LENGTH}
        value={name}
        onChange={({ target }) => setName(target.value)}
        action={words.join}
        onSubmit={() => void join()}
      />
      <LineState state={state} />
    </Panel>
  );
}
