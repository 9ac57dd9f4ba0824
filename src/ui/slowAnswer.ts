import { uiWords } from './messages.ts';
import { language } from './settings.ts';
import { toast } from './toasts.ts';

/** Most answers come at once. */
const USUAL_MS = 1500;
/** A toast fades by itself, so it is shown again. */
const REPEAT_MS = 4000;

/** A dead connection takes many seconds to time out. Meanwhile the player is told about the wait. */
export function sayIfSlow<Answer>(answer: Promise<Answer>): Promise<Answer> {
  const text = uiWords[language.get()].noAnswerYet;
  let timer = setTimeout(showNotice, USUAL_MS);
  function showNotice(): void {
    toast.set({ text });
    timer = setTimeout(showNotice, REPEAT_MS);
  }
  return answer.finally(() => {
    clearTimeout(timer);
    if (toast.get()?.text === text) toast.set(null);
  });
}
