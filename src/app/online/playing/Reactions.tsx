import { Smile } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import * as v from 'valibot';
import { REACTIONS, type Reaction, type Status } from '../../../online/protocol.ts';
import type { RemoteHost } from '../../../online/RemoteHost.ts';
import { tableWords } from '../../../text/messages/online.ts';
import { People, Person } from '../../../ui/Avatar.tsx';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { StoredSwitch } from '../../../ui/Fields.tsx';
import { createSetting, useLanguage, useText } from '../../../ui/settings.ts';
import { eveningWords } from '../eveningWords.ts';
import { peopleAt, type VisitProps } from '../parts/props.ts';
import styles from './Reactions.module.css';
import { request } from '../connection/server.ts';

const SHOWN_MS = 4000;

const showsReactions = createSetting('online.reactions', v.boolean(), true);

function useLatestReaction({ connection }: RemoteHost): Status['reaction'] {
  const [latest, setLatest] = useState<Status['reaction']>();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const listening = connection.on('status', ({ status: { reaction, people } }) => {
      if (!reaction || !(showsReactions.get() || people[reaction.by]?.isOwn)) return;
      setLatest(reaction);
      clearTimeout(timer);
      timer = setTimeout(() => setLatest(undefined), SHOWN_MS);
    });
    return () => {
      listening.unsubscribe();
      clearTimeout(timer);
    };
  }, [connection]);
  return latest;
}

/** It lies over the list of players, and so hides nothing of the game. */
export function ReactionBubble({ host, status }: VisitProps): ReactNode {
  const { reactions } = useText(tableWords);
  const names = peopleAt(status, useLanguage());
  const reaction = useLatestReaction(host);
  return (
    <div aria-live="polite" className={styles.place}>
      {reaction && (
        <p key={`${reaction.by} ${reaction.what}`} className={styles.bubble} data-reaction>
          <People names={names}>
            <Person seat={reaction.by} />
          </People>{' '}
          <b>{reactions[reaction.what]}</b>
        </p>
      )}
    </div>
  );
}

export function ReactionButton({ host, status }: VisitProps): ReactNode {
  const words = useText(eveningWords);
  const { reactions } = useText(tableWords);
  const [isOpen, setOpen] = useState(false);
  const persons = status.people.filter(({ bot }) => !bot);
  if (!persons.some(({ isOwn }) => isOwn) || persons.every(({ isOwn }) => isOwn)) return null;

  function say(reaction: Reaction): void {
    setOpen(false);
    void request(host, 'react', { reaction });
  }

  return (
    <>
      <IconButton icon={Smile} label={words.react} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={words.react} onClose={() => setOpen(false)}>
          <div className={styles.choices}>
            {REACTIONS.map((reaction) => (
              <Button key={reaction} onClick={() => say(reaction)}>
                {reactions[reaction]}
              </Button>
            ))}
          </div>
          <StoredSwitch label={words.showReactions} store={showsReactions} />
        </Dialog>
      )}
    </>
  );
}
