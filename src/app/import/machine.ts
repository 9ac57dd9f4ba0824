import { assertEvent, assign, fromCallback, sendTo, setup } from 'xstate';
import { createWorker } from '../../catalog/workers.ts';
import { addToProfile } from '../../ui/profile.ts';
import { noteResult } from '../daily/results.ts';
import { routes } from '../shell/routes.ts';
import { reopenScreen } from '../storage/changes.ts';
import { saveIn, type Change } from '../storage/entry.ts';
import { readEntries } from '../storage/storedEntries.ts';
import { storeGames } from '../storage/outbox.ts';
import { keepSnapshot } from '../storage/snapshots.ts';
import type { ImportJob, ListedGame, Outcome, Progress, Source } from './jobs.ts';
import { emptyResult, tableOf, withOutcome, type FileResult } from './results.ts';

interface Context {
  readonly sources: readonly Source[];
  readonly results: readonly FileResult[];
  readonly total: number;
  readonly choice: readonly ListedGame[] | null;
  readonly latest: Outcome | null;
}

/** `only` picks one game of the choice. */
type Choose = { readonly type: 'choose'; readonly only?: number };

type Event =
  | Progress
  | Choose
  | { readonly type: 'open'; readonly sources: readonly Source[] }
  | { readonly type: 'cancel' | 'workerFailed' | 'storageFailed' };

const types: { context?: Context; events?: Event } = {};

function isOnScreen({ id, summary }: Change): boolean {
  const path = location.hash.slice(1);
  return [routes.table, routes.replay].some(
    (routeOf) => summary && routeOf(summary.game, id) === path,
  );
}

async function storeSnapshot(outcome: Outcome): Promise<void> {
  if (outcome.type !== 'added' || !outcome.snapshot) return;
  const save = saveIn(outcome.change.text);
  if (save) await keepSnapshot(outcome.change.id, save, outcome.snapshot);
}

function store(outcomes: readonly Outcome[]): Promise<unknown> {
  for (const outcome of outcomes) if (outcome.type === 'profile') addToProfile(outcome.profile);
  const changes = outcomes.flatMap((outcome) => ('change' in outcome ? outcome.change : []));
  for (const { summary } of changes) {
    if (summary?.daily !== undefined && summary.over && summary.isPlayedHere)
      noteResult(summary.game, summary.daily, summary);
  }
  const storing = storeGames(changes).then(() => Promise.all(outcomes.map(storeSnapshot)));
  if (changes.some(isOnScreen)) reopenScreen();
  return storing;
}

/** Runs the worker and stores what it finds. Stopping it ends the worker, and keeps what is stored. */
const reader = fromCallback<Choose, Context>(({ input: { sources }, receive, sendBack }) => {
  const worker = createWorker();
  const ask = (job: ImportJob): void => worker.postMessage(job);
  let storing: Promise<unknown> = Promise.resolve();

  worker.addEventListener('message', ({ data: progress }: MessageEvent<Progress>) => {
    if (progress.type === 'progressed') storing = Promise.all([storing, store(progress.outcomes)]);
    if (progress.type === 'finished') void storing.then(() => sendBack(progress));
    else sendBack(progress);
  });
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    sendBack({ type: 'workerFailed' });
  });
  async function importGames({ only }: Choose): Promise<void> {
    const { value: stored, hasFailed } = await readEntries();
    if (hasFailed) sendBack({ type: 'storageFailed' });
    else ask({ type: 'import', only, stored });
  }
  receive((choice) => void importGames(choice));
  ask({ type: 'read', sources });
  return () => worker.terminate();
});

export const importMachine = setup({
  types,
  actors: { reader },
  guards: {
    offersChoice: ({ event }) => event.type === 'listed' && event.choice !== undefined,
    oneGameIsReady: ({ context: { total, latest } }) =>
      total === 1 && tableOf(latest) !== undefined,
    choiceWasRefused: ({ context: { total, choice } }) => total === 1 && choice !== null,
  },
  actions: {
    noteSources: assign(({ event }) => {
      assertEvent(event, 'open');
      return { sources: event.sources, results: [], total: 0, choice: null, latest: null };
    }),
    noteListing: assign(({ event }) => {
      assertEvent(event, 'listed');
      return { total: event.total, choice: event.choice ?? null };
    }),
    noteChoice: assign(({ context, event }) => {
      assertEvent(event, 'choose');
      return { total: event.only === undefined ? (context.choice?.length ?? 0) : 1 };
    }),
    startCounting: assign({ results: ({ context }) => context.sources.map(emptyResult) }),
    count: assign(({ context, event }) => {
      assertEvent(event, 'progressed');
      const results = event.outcomes.reduce(withOutcome, context.results);
      return { results, latest: event.outcomes.at(-1) ?? context.latest };
    }),
    askReader: sendTo('reader', ({ event }) =>
      event.type === 'choose' ? event : { type: 'choose' },
    ),
    goToTable: () => undefined,
    offerReload: () => undefined,
    sayNotRead: () => undefined,
  },
}).createMachine({
  id: 'import',
  context: { sources: [], results: [], total: 0, choice: null, latest: null },
  initial: 'asking',
  on: { open: { target: '.working', actions: 'noteSources' } },
  states: {
    asking: { description: 'Files or a text are asked for, below what became of the last ones.' },
    working: {
      invoke: { id: 'reader', src: 'reader', input: ({ context }) => context },
      initial: 'reading',
      states: {
        reading: {
          on: {
            listed: [
              { guard: 'offersChoice', target: 'choosing', actions: 'noteListing' },
              { target: 'importing', actions: 'noteListing' },
            ],
          },
        },
        choosing: { on: { choose: { target: 'importing', actions: 'noteChoice' } } },
        importing: {
          entry: ['startCounting', 'askReader'],
          on: {
            progressed: { actions: 'count' },
            finished: [
              { guard: 'oneGameIsReady', target: '#import.asking', actions: 'goToTable' },
              { guard: 'choiceWasRefused', target: 'choosing' },
              { target: '#import.asking' },
            ],
          },
        },
      },
      on: {
        cancel: 'cancelled',
        workerFailed: { target: 'asking', actions: 'offerReload' },
        storageFailed: {
          description: 'Without the stored games, each could come in a second time.',
          target: 'asking',
          actions: 'sayNotRead',
        },
      },
    },
    cancelled: { description: 'What was imported up to here stays.' },
  },
});
