import { createActor, setup } from 'xstate';
import { uiWords } from './messages.ts';
import { language } from './settings.ts';
import { toast } from './toasts.ts';

const notice = (): string => uiWords[language.get()].noAnswerYet;

const types: { events?: { readonly type: 'answered' } } = {};

const slowAnswerMachine = setup({
  types,
  delays: { usual: 1500, again: 4000 },
  actions: {
    showNotice: () => toast.set({ text: notice() }),
    hideNotice: () => toast.get()?.text === notice() && toast.set(null),
  },
}).createMachine({
  id: 'slowAnswer',
  initial: 'waiting',
  states: {
    waiting: { description: 'Most answers come at once.', after: { usual: 'overdue' } },
    overdue: {
      description: 'A notice fades by itself, so it is shown again.',
      entry: 'showNotice',
      after: { again: { target: 'overdue', reenter: true } },
    },
    answered: { type: 'final', entry: 'hideNotice' },
  },
  on: { answered: '.answered' },
});

/** A dead connection takes many seconds to time out. Meanwhile the player is told about the wait. */
export function sayIfSlow<Answer>(answer: Promise<Answer>): Promise<Answer> {
  const waiting = createActor(slowAnswerMachine).start();
  return answer.finally(() => waiting.send({ type: 'answered' }));
}
