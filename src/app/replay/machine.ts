import { assign, fromPromise, setup } from 'xstate';
import type { Ask } from '../../../machines/core/advisor.ts';
import type { Game } from '../../../machines/core/game.ts';
import { judgeStop, type Judgement, type Stop } from '../../advice/judging.ts';

interface Context {
  readonly game: Game;
  readonly stops: readonly Stop[];
  readonly ask: Ask;
  /** From the first move on. A reload hands over those that were made before it. */
  readonly judgements: readonly Judgement[];
}

/** A long game has thousands of quick moves, too many to draw the screen for each. */
const BATCH_MS = 200;

async function judgeSome(
  { game, stops, ask, judgements }: Context,
  signal: AbortSignal,
): Promise<Judgement[]> {
  const batch: Judgement[] = [];
  const end = performance.now() + BATCH_MS;
  let index = judgements.length;
  while (index < stops.length - 1 && performance.now() < end)
    batch.push(await judgeStop(game, stops, index++, (question) => ask(question, signal)));
  return batch;
}

const types: { context?: Context; input?: Context; events?: { readonly type: 'retry' } } = {};

export const reviewMachine = setup({
  types,
  actors: {
    judgeSome: fromPromise<Judgement[], Context>(({ input, signal }) => judgeSome(input, signal)),
  },
  guards: { allAreJudged: ({ context }) => context.judgements.length >= context.stops.length - 1 },
  actions: {
    addBatch: assign(({ context }, batch: Judgement[]) => ({
      judgements: [...context.judgements, ...batch],
    })),
  },
}).createMachine({
  id: 'review',
  description: 'Judges a game’s moves in their order, while the player browses it.',
  context: ({ input }) => input,
  initial: 'judging',
  states: {
    judging: {
      description: 'Each move is judged by what its player could know.',
      always: { guard: 'allAreJudged', target: 'done' },
      invoke: {
        src: 'judgeSome',
        input: ({ context }) => context,
        onDone: {
          target: 'judging',
          reenter: true,
          actions: { type: 'addBatch', params: ({ event }) => event.output },
        },
        onError: 'failed',
      },
    },
    failed: { description: 'The advisor gave no answer.', on: { retry: 'judging' } },
    done: { description: 'Every move has its verdict.', type: 'final' },
  },
});
