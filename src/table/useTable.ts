import { useActor } from '@xstate/react';
import { useEffect, useMemo, useState } from 'react';
import { questionFor, type Question } from '../../machines/core/advisor.ts';
import type { Match } from '../../machines/core/match.ts';
import { humanMoves } from '../../machines/core/people.ts';
import { watched } from '../chart/watched.ts';
import type { Command, TableInput } from './logic.ts';
import { tableMachine, type TableSnapshot } from './machine.ts';
import { shownStep } from './stage.ts';
import { useAdvice, type Asked } from './useAdvice.ts';

export interface RunningTable {
  readonly state: TableSnapshot;
  readonly send: (command: Command) => void;
  readonly legal: ReturnType<typeof humanMoves>;
  /** Null unless a hint was asked for in this position. */
  readonly hint: Asked | null;
  /** Null unless a person is to move. */
  readonly askHint: (() => void) | null;
  readonly dropHint: () => void;
}

/** Leaving the tab covers the cards and brings the saved clock up to date. */
function useLookAway(send: (command: Command) => void): void {
  useEffect(() => {
    const listening = new AbortController();
    const lookAway = (): void => send({ type: 'lookAway' });
    document.addEventListener('visibilitychange', () => document.hidden && lookAway(), listening);
    addEventListener('pagehide', lookAway, listening);
    return () => listening.abort();
  }, [send]);
}

function useHint(
  match: Match,
  step: unknown,
  isDue: boolean,
): Omit<RunningTable, 'state' | 'send' | 'legal'> {
  const [asked, setAsked] = useState<{ step: unknown; question: Question } | null>(null);
  const question = isDue && asked && asked.step === step ? asked.question : null;
  const seat = isDue ? match.toMove : null;
  const askFor = (mover: number): void =>
    setAsked({ step, question: questionFor(match, mover, 'hint') });
  return {
    hint: useAdvice(match.game.id, question),
    askHint: seat === null ? null : () => askFor(seat),
    dropHint: () => setAsked(null),
  };
}

export function useTable(input: TableInput, machine = tableMachine): RunningTable {
  const [state, send] = useActor(machine, { input });
  const { match, trail } = state.context;
  const step = shownStep(state.context);
  const isOpen = state.hasTag('takesMoves');
  const legal = useMemo(
    () => (isOpen ? humanMoves(match, step.snapshot) : []),
    [isOpen, match, step],
  );

  useLookAway(send);
  useEffect(() => watched.set({ match, trail }), [match, trail]);
  return { state, send, legal, ...useHint(match, step, state.matches('personsTurn')) };
}
