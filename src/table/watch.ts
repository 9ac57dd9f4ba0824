import type { EventObject } from 'xstate';
import type { Game, Viewer } from '../../machines/core/game.ts';
import type { Frame } from '../../machines/host/protocol.ts';
import { watchBeside } from '../chart/beside.ts';
import { revealsHidden } from '../chart/switches.ts';
import { watched, type Watched } from '../chart/watched.ts';
import { wordsOf } from '../text/game-words.ts';
import { namesOf } from '../text/names.ts';
import { language } from '../ui/settings.ts';
import { latestUpdate } from './logic.ts';
import type { TableActor, TableSnapshot } from './machine.ts';
import { isCovered, legalOf, sightOf } from './view.ts';

type Shown = Pick<Watched, 'trail' | 'history' | 'reader' | 'sendable' | 'refused'>;

function shownAt(state: TableSnapshot, game: Game): Shown {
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
    refused: refusal?.type === 'refused' ? refusal.event : undefined,
  };
}

/** Lets the diagram and the inspector follow a table that has its first frame. Gives the way to stop. */
export function watchTable(table: TableActor, game: Game, past: Watched['past']): () => void {
  function sentenceOf(entry: EventObject): string {
    const { players } = latestUpdate(table.getSnapshot().context);
    return wordsOf(game, language.get()).entry(entry, namesOf(players, language.get()));
  }
  const publish = (state: TableSnapshot): void =>
    watched.set({ game, sitting: table, past, sentenceOf, ...shownAt(state, game) });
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
