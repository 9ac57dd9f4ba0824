import { assign, fromPromise, setup } from 'xstate';

/** What the chart needs of the browser. */
export interface Browser {
  /** The build that the server has, if it is another one and no reload has been tried for it. */
  findNewBuild(): Promise<string | null>;
  /** Has the service worker fetch the new files, if there is one. */
  download(): Promise<void>;
  /** From then on, a reload gets the new files. */
  activate(): Promise<void>;
  /** Whether a reload would cost the player nothing. */
  isQuiet(): boolean;
  reloadInto(build: string): void;
}

export interface Context {
  readonly browser: Browser;
  readonly build: string;
}

const types: { context?: Context; events?: { readonly type: 'check' }; input?: Browser } = {};

export const updateMachine = setup({
  types,
  actors: {
    find: fromPromise<string | null, Context>(({ input }) => input.browser.findNewBuild()),
    download: fromPromise<void, Context>(({ input }) => input.browser.download()),
    activate: fromPromise<void, Context>(({ input }) => input.browser.activate()),
  },
  delays: { settle: 1500, retry: 60_000 },
  guards: { isQuiet: ({ context }) => context.browser.isQuiet() },
  actions: {
    noteBuild: assign((_, build: string | null) => ({ build: build ?? '' })),
    reload: ({ context }) => context.browser.reloadInto(context.build),
  },
}).createMachine({
  id: 'update',
  description:
    'Brings the app to the build that its server has, when that costs the player nothing.',
  context: ({ input }) => ({ browser: input, build: '' }),
  initial: 'checking',
  states: {
    checking: {
      description: 'A new occasion starts it afresh, since the request may be on a dead line.',
      invoke: {
        src: 'find',
        input: ({ context }) => context,
        onDone: [
          { guard: ({ event }) => event.output === null, target: 'current' },
          {
            target: 'downloading',
            actions: { type: 'noteBuild', params: ({ event }) => event.output },
          },
        ],
        onError: 'current',
      },
      on: { check: { target: 'checking', reenter: true } },
    },
    current: { description: 'No other build is known.', on: { check: 'checking' } },
    downloading: {
      description: 'The old files go on working meanwhile.',
      invoke: {
        src: 'download',
        input: ({ context }) => context,
        onDone: 'settling',
        onError: 'failed',
      },
    },
    failed: {
      description: 'The files did not all arrive.',
      after: { retry: 'checking' },
      on: { check: 'checking' },
    },
    settling: {
      description: 'It takes two quiet moments in a row, so that a move is seen to its end.',
      initial: 'busy',
      states: {
        busy: {
          after: {
            settle: [
              { guard: 'isQuiet', target: 'quiet' },
              { target: 'busy', reenter: true },
            ],
          },
        },
        quiet: {
          after: {
            settle: [{ guard: 'isQuiet', target: '#update.activating' }, { target: 'busy' }],
          },
        },
      },
    },
    activating: {
      description: 'The player may begin something even in this short time.',
      invoke: {
        src: 'activate',
        input: ({ context }) => context,
        onDone: [{ guard: 'isQuiet', target: 'reloading' }, { target: 'settling' }],
        onError: 'failed',
      },
    },
    reloading: { description: 'The page goes.', entry: 'reload' },
  },
});
