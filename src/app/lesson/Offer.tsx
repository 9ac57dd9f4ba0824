import { GraduationCap, X } from 'lucide-react';
import type { ReactNode } from 'react';
import * as v from 'valibot';
import { Link } from 'wouter';
import { IconButton } from '../../ui/Button.tsx';
import { createSetting, useText } from '../../ui/settings.ts';
import { useStore } from '../../ui/store.ts';
import { appWords } from '../shell/messages.ts';
import { routes } from '../shell/routes.ts';
import styles from '../start/StartScreen.module.css';

export const wasLessonOffered = createSetting('lesson.offered', v.boolean(), false);

/** Shown on the start screen until the player takes the lesson, dismisses it or starts a game. */
export function LessonOffer({ gameId }: { readonly gameId: string }): ReactNode {
  const words = useText(appWords);
  if (useStore(wasLessonOffered)) return null;
  return (
    <div className={styles.offer}>
      <Link className={styles.offerLink} href={routes.lesson(gameId)}>
        <GraduationCap aria-hidden /> {words.lessonOffer}
      </Link>
      <IconButton icon={X} label={words.noThanks} onClick={() => wasLessonOffered.set(true)} />
    </div>
  );
}
