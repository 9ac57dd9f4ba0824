import { useEffect } from 'react';
import { isDueFor, ownAnswer, type Status } from '../../../online/protocol.ts';
import { useText } from '../../../ui/settings.ts';
import { playNow } from '../../../ui/sound.ts';
import { appWords } from '../../shell/messages.ts';
import { onlineWords } from '../messages.ts';

/** What the tab's title calls out. In the background it comes with a sound. */
export function useAlert(status: Status): string | undefined {
  const words = useText(onlineWords);
  const { yourTurn } = useText(appWords);
  const isAsked = ownAnswer(status) === 'open';
  const isDue = isDueFor(status, status.seats);
  useEffect(() => {
    if ((isDue || isAsked) && document.hidden) playNow('turn');
  }, [isDue, isAsked]);
  if (isAsked) return `● ${words.question}`;
  return isDue ? `● ${yourTurn}` : undefined;
}
