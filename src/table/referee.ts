import { fromCallback, type EventObject } from 'xstate';
import { FLAG } from '../../machines/core/clock.ts';
import type { Match, MoveProblem, Step } from '../../machines/core/match.ts';
import { TAKEBACK, shouldTakeBackMore } from '../../machines/core/takeback.ts';
import { Timekeeper, type Clock } from './timekeeper.ts';

export type Request =
  | { readonly type: 'play'; readonly move: string }
  | { readonly type: 'gesture'; readonly gesture: EventObject }
  | { readonly type: 'stopClock' | 'startClock' | 'recordClock' };

export type Ruling =
  | { readonly type: 'advanced'; readonly steps: readonly Step[]; readonly byMove: boolean }
  | { readonly type: 'refused'; readonly problem: MoveProblem }
  | { readonly type: 'clockChanged'; readonly clock: Clock | null };

export interface RefereeInput {
  readonly match: Match;
  readonly save: (match: Match) => void;
}

/** The one actor that changes the match: it makes moves, runs the clock and saves at once. */
export const referee = fromCallback<Request, RefereeInput>(({ input, receive, sendBack }) => {
  const { match, save } = input;
  const timekeeper = new Timekeeper(match);
  const rule: (ruling: Ruling) => void = sendBack;
  let flagTimer: ReturnType<typeof setTimeout> | undefined;

  function watchClock(): void {
    clearTimeout(flagTimer);
    const left = timekeeper.msToFlag;
    if (left !== null) flagTimer = setTimeout(checkFlag, left);
    rule({ type: 'clockChanged', clock: timekeeper.clock });
  }

  function checkFlag(): void {
    if (timekeeper.msToFlag === 0) play(FLAG);
    else watchClock();
  }

  function play(move: string): void {
    const played = timekeeper.play(move);
    if (!played.ok) return rule({ type: 'refused', problem: played.problem });
    if (shouldTakeBackMore(match)) timekeeper.play(TAKEBACK);
    save(match);
    watchClock();
    rule({ type: 'advanced', steps: match.latestSteps, byMove: true });
  }

  function recordClock(): void {
    if (timekeeper.msToFlag === null) return;
    timekeeper.record();
    save(match);
  }

  receive((request) => {
    if (request.type === 'play') return play(request.move);
    if (request.type === 'gesture') {
      const steps = match.gesture(request.gesture);
      if (steps.length > 0) rule({ type: 'advanced', steps, byMove: false });
      return;
    }
    recordClock();
    if (request.type === 'stopClock') timekeeper.pause();
    if (request.type === 'startClock') timekeeper.resume();
    watchClock();
  });

  watchClock();
  return () => {
    clearTimeout(flagTimer);
    recordClock();
  };
});
