import { useActorRef } from '@xstate/react';
import { useEffect, useEffectEvent } from 'react';
import { useInWorkbench, type BoardProps } from 'spieltisch/react';
import { repeatMachine } from '../../../../machines/blackjack/board/repeat.ts';
import type { Blackjack } from '../../../../machines/blackjack/types.ts';

/** Runs the chart that repeats the bets. Call the result to start it. */
export function useRepeatedBets(
  { seen, legal, send }: BoardProps<Blackjack>,
  seat: number | undefined,
): () => void {
  const actor = useActorRef(repeatMachine);
  useInWorkbench(actor);
  const play = useEffectEvent(send);
  const tell = useEffectEvent(
    () => seat !== undefined && actor.send({ type: 'asked', seen, seat }),
  );
  useEffect(() => {
    const moves = actor.on('play', ({ move }) => play(move));
    if (legal.length > 0) tell();
    return () => moves.unsubscribe();
  }, [actor, legal]);
  return () => actor.send({ type: 'repeat', round: seen.round });
}
