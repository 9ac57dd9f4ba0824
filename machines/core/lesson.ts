import type { AnyMachineSnapshot, AnyStateMachine } from 'xstate';
import type { Language } from './language.ts';
import type { Match } from './match.ts';
import type { Player } from './schema.ts';

/** What a lesson's chart is told. It takes a move only if that is the one to be learnt. */
export type LessonEvent =
  | { readonly type: 'play'; readonly move: string }
  | { readonly type: 'next' };

export interface Step {
  /** Steps of one scene share a table. */
  readonly scene: string;
  /** How far the lesson has come, from 0 to 1. */
  readonly progress: number;
  readonly text: string;
  /** The move to mark. A step with none waits for `next`. */
  readonly move?: string;
}

/** A guided first game. The player sits at seat 0, and its chart ends when all is taught. */
export interface Lesson {
  readonly machine: AnyStateMachine;
  stepOf(snapshot: AnyMachineSnapshot, language: Language): Step;
  matchFor(scene: string, players: readonly Player[]): Match;
}
