import type { Question } from 'spieltisch/core';
import { assertEvent, assign, fromPromise, setup } from 'xstate';
import type { Blackjack } from '../types.ts';

export interface Decided {
  readonly question: Question<Blackjack>;
  readonly played: string;
}

export interface Verdict extends Decided {
  readonly best: string;
  readonly cost: number;
  readonly isRight: boolean;
}

interface CoachInput {
  readonly judge: (decided: Decided) => Promise<Verdict>;
}

const types: {
  input?: CoachInput;
  context?: CoachInput & { readonly verdict?: Verdict };
  events?: Decided & { readonly type: 'decided' };
} = {};

export const coachMachine = setup({
  types,
  actors: {
    judge: fromPromise<Verdict, CoachInput & Decided>(({ input: { judge, question, played } }) =>
      judge({ question, played }),
    ),
  },
  actions: { noteVerdict: assign((_, verdict: Verdict) => ({ verdict })) },
}).createMachine({
  id: 'coach',
  description: 'Has each decision judged on the side. The game does not wait for that.',
  context: ({ input }) => input,
  initial: 'watching',
  on: { decided: '.judging' },
  states: {
    watching: { description: 'There is nothing to say.' },
    judging: {
      description: 'A decision that the next one overtakes is still scored, but not told.',
      invoke: {
        id: 'judge',
        src: 'judge',
        input: ({ context, event }) => {
          assertEvent(event, 'decided');
          return { ...event, judge: context.judge };
        },
        onDone: {
          target: 'telling',
          actions: { type: 'noteVerdict', params: ({ event }) => event.output },
        },
        onError: 'watching',
      },
    },
    telling: { description: 'The verdict on the latest decision.' },
  },
});
