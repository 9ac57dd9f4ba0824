import { useMemo, useState } from 'react';
import type { Game } from '../../../machines/core/game.ts';
import { policyOf } from '../../../machines/core/policy.ts';
import type { LegalMove } from '../../../machines/core/question.ts';
import type { Seat } from '../../../machines/core/types.ts';
import { useDraft } from '../../kit/useDraft.ts';
import type { BoardProps } from '../../table/page.ts';
import type { Plain } from '../observation/shape.ts';
import { attemptWith } from './attempt.ts';
import { offerAfter, type Offer } from './offer.ts';
import {
  follow,
  includes,
  nextSteps,
  reached,
  routesTo,
  stepsOf,
  TYPE,
  withoutStep,
  withStep,
  type Route,
  type Step,
} from './steps.ts';

type Nudge = 'chooseFirst' | 'cardUnavailable';

/** A move in the making. */
export interface MoveChoice extends Offer {
  /** The seats at this screen that can move, and the one whose move this is. */
  readonly seats: readonly Seat[];
  readonly seat: Seat | undefined;
  readonly routes: readonly Route[];
  readonly steps: readonly Step[];
  /** The routes that are left after those steps. */
  readonly ahead: readonly Route[];
  /** What confirming would send. */
  readonly move: LegalMove | undefined;
  /** The field that is to be answered next, or null if only confirming is left. */
  readonly next: string | null;
  readonly hinted: readonly Step[];
  /** Why the latest tap did nothing. */
  readonly nudge: Nudge | undefined;
  toggle(this: void, step: Step): void;
  set(this: void, steps: readonly Step[]): void;
  switchSeat(this: void, seat: Seat): void;
  /** Says why a card of the hand cannot be chosen. */
  refuseCard(this: void, face: Plain): void;
  confirm(this: void): void;
  /** Takes the step, and makes the move if that is all it needs. */
  finishWith(this: void, step: Step): void;
}

interface Draft {
  readonly steps: readonly Step[];
  readonly nudge?: Nudge;
}

type ChoiceProps = Pick<
  BoardProps,
  'game' | 'legal' | 'viewer' | 'mover' | 'hint' | 'send' | 'dismissNotice'
>;

/** Giving up has a button of its own, and the clock's move none. */
function isChosenHere(game: Game, type: string): boolean {
  const { hostOnly, madeFor } = policyOf(game, type);
  return !hostOnly && madeFor !== 'givingUp' && madeFor !== 'timeOut';
}

function nextField({
  ahead,
  move,
  asking,
  steps,
}: Pick<MoveChoice, 'ahead' | 'move' | 'asking' | 'steps'>): string | null {
  const [next] = nextSteps(ahead);
  if (move && (!next || ahead.length === 1)) return null;
  return next && (asking !== undefined || steps.length === 0) ? next.field : TYPE;
}

/** With `isPrivate`, only the viewer moves: another seat's choices would show its cards. */
export function useChoice(props: ChoiceProps, isPrivate: boolean): MoveChoice {
  const { game, viewer, mover, hint, send, dismissNotice } = props;
  const legal = useMemo(
    () => props.legal.filter(({ type }) => isChosenHere(game, type)),
    [game, props.legal],
  );
  const [wanted, setWanted] = useState<Seat>();

  const seats = [...new Set(legal.map((move) => move.seat))]
    .filter((each) => !isPrivate || each === viewer)
    .toSorted((a, b) => a - b);
  const seat = [wanted, mover, viewer, ...seats].find(
    (each): each is Seat => typeof each === 'number' && seats.includes(each),
  );
  const moves = useMemo(() => legal.filter((move) => move.seat === seat), [legal, seat]);
  const routes = useMemo(() => routesTo(moves), [moves]);
  const [draft, setDraft] = useDraft<Draft>(moves);
  const { steps = [], nudge } = draft ?? {};
  const offer = offerAfter(routes, steps);
  const ahead = follow(routes, steps);
  const move = reached(routes, steps);

  function set(next: readonly Step[]): void {
    dismissNotice();
    setDraft({ steps: next });
  }

  function refuse(reason: Nudge): void {
    if (seat === undefined) return;
    dismissNotice();
    setDraft({ steps, nudge: reason });
  }

  function refuseCard(face: Plain): void {
    const attempt = face.kind === 'card' && face.card && attemptWith(face.card, routes, game);
    if (attempt) send(attempt);
    else refuse('cardUnavailable');
  }

  function toggle(step: Step): void {
    const change = includes(steps, step) ? withoutStep : withStep;
    set(change(routes, steps, step) ?? steps);
  }

  function make({ text }: LegalMove): void {
    setDraft(undefined);
    setWanted(undefined);
    send(text);
  }

  function confirm(): void {
    if (move) make(move);
    else refuse('chooseFirst');
  }

  function finishWith(step: Step): void {
    const taken = includes(steps, step) ? steps : withStep(routes, steps, step);
    const finished = taken && reached(routes, taken);
    if (finished) make(finished);
  }

  return {
    ...offer,
    seats,
    seat,
    routes,
    steps,
    move,
    nudge,
    toggle,
    set,
    refuseCard,
    confirm,
    finishWith,
    ahead,
    next: nextField({ ...offer, ahead, move, steps }),
    hinted: routes.filter((route) => route.move.text === hint?.move).flatMap(stepsOf),
    switchSeat: setWanted,
  };
}
