import { useEffect } from 'react';
import type { AnyActorRef } from 'xstate';
import { createStore } from '../ui/store.ts';

/** The actors that run beside the game's chart: host, table, visit, connection and a board's own. */
export const actorsBeside = createStore<readonly AnyActorRef[]>([]);

/** It costs nothing until the diagram or the inspector is open. */
export function watchBeside(actor: AnyActorRef): () => void {
  const forget = (): void =>
    actorsBeside.set(actorsBeside.get().filter((other) => other !== actor));
  actorsBeside.set([...actorsBeside.get(), actor]);
  actor.subscribe({ complete: forget, error: forget });
  return forget;
}

/** Lists a view's own chart in the live diagram and the inspector. */
export function useInWorkbench(actor: AnyActorRef): void {
  useEffect(() => watchBeside(actor), [actor]);
}
