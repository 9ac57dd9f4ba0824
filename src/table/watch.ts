import { createElement } from 'react';
import type { EventObject } from 'xstate';
import type { Game } from '../../machines/core/game.ts';
import type { Viewer } from '../../machines/core/types.ts';
import type { Frame, RequestProblem } from '../../machines/host/protocol.ts';
import { watchBeside } from '../chart/beside.ts';
import { revealsHidden } from '../chart/switches.ts';
import { stopWatching, watched, type Refusal, type Watched } from '../chart/watched.ts';
import { wordsOf } from '../text/game-words.ts';
import { namesOf } from '../text/names.ts';
import { explain } from '../text/problems.ts';
import { language } from '../ui/settings.ts';
import { Clocks } from './Clocks.tsx';
import { latestUpdate } from './logic.ts';
import type { TableActor, TableSnapshot } from './machine.ts';
import { isCovered, legalOf, sightOf } from './view.ts';

type OnScreen = Pick<Watched, 'trail' | 'history' | 'reader' | 'sendable' | 'refused'>;

/** No guard has refused a text that is no move, or a move that the game does not list. */
function refusalOf(problem: RequestProblem, game: Game): Refusal {
  const reason = (): string => explain(problem, language.get(), game);
  if (problem.type !== 'refused') return { reason };
  const plain = 'plain' in problem ? problem.plain : undefined;
  if (plain?.type === 'notListed') return { reason };
  const guards = plain?.type === 'guardsSaidNo' ? plain.guards : undefined;
  return { event: problem.event, guards, reason };
}

function onScreen(state: TableSnapshot, game: Game): OnScreen {
  const { trail, history, refusal } = state.context;
  const { cover } = latestUpdate(state.context);
  const isHandingOver = isCovered(state) && cover?.isCovered;
  return {
    trail,
    history,
    reader: cover?.log && sightOf(state).viewer,
    sendable: isHandingOver
      ? [game.cover?.reveal.type ?? '']
      : legalOf(state).map(({ type }) => type),
    refused: refusal ? refusalOf(refusal, game) : undefined,
  };
}

/** Lets the diagram and the inspector follow a table that has its first frame. Call the result to stop. */
export function watchTable(table: TableActor, game: Game, past: Watched['past']): () => void {
  function sentenceOf(entry: EventObject): string {
    const { players } = latestUpdate(table.getSnapshot().context);
    return wordsOf(game, language.get()).entry(entry, namesOf(players, language.get()));
  }
  const clocks = createElement(Clocks, { table });
  const publish = (state: TableSnapshot): void =>
    watched.set({ game, sitting: table, past, sentenceOf, clocks, ...onScreen(state, game) });
  function disclose(): void {
    // A server shows hidden cards to nobody.
    if (table.getSnapshot().context.isRemote) return;
    table.send({ type: 'disclose', isOn: revealsHidden.get() });
  }

  const subscription = table.subscribe(publish);
  const stops = [
    watchBeside(table),
    () => subscription.unsubscribe(),
    revealsHidden.subscribe(disclose),
    stopWatching,
  ];
  publish(table.getSnapshot());
  disclose();
  return () => stops.forEach((stop) => stop());
}

/** An earlier frame shows a hand only to the player who holds the screen now, unless hidden cards are asked for. */
export function sightOfEarlier(
  { seen, viewer, trace }: Frame,
  holder: Viewer,
  seesHidden: boolean,
): { seen: object; viewer: Viewer } {
  if (seesHidden && trace?.omniscient) return { seen: trace.omniscient, viewer: 'omniscient' };
  return viewer === holder || !trace?.onlooker
    ? { seen, viewer }
    : { seen: trace.onlooker, viewer: 'nobody' };
}
