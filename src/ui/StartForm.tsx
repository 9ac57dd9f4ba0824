import { Play, Send } from 'lucide-react';
import { createContext, use, type ReactNode } from 'react';
import { shortNamesOf } from '../text/names.ts';
import { People } from './Avatar.tsx';
import { Button } from './Button.tsx';
import { Form } from './Form.tsx';
import { uiWords } from './messages.ts';
import { Proposing, type PlayerDraft } from './players.ts';
import styles from './Seats.module.css';
import { useLanguage, useText } from './settings.ts';

/** What the form shows once a seat is for another device. */
export const InviteOptions = createContext<ReactNode>(null);

interface StartFormProps {
  /** Other things to do, beneath the button. */
  readonly more?: ReactNode;
  readonly players: readonly PlayerDraft[];
  readonly onStart: () => void;
  readonly children: ReactNode;
}

export function StartForm({ players, onStart, children, more }: StartFormProps): ReactNode {
  const inviteOptions = use(InviteOptions);
  const proposing = use(Proposing);
  const invites = players.some(({ open }) => open);
  const names = shortNamesOf(players, useLanguage());
  const words = useText(uiWords);
  return (
    <Form className={styles.form} onSubmit={onStart}>
      <People names={names}>{children}</People>
      {invites && inviteOptions}
      <Button type="submit" tone="accent" icon={invites ? Send : Play} className={styles.start}>
        {proposing?.action ?? (invites ? words.invite : words.start)}
      </Button>
      {!proposing && more}
    </Form>
  );
}
