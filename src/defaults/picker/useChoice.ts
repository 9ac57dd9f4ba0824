import { useMemo, useState } from 'react';
import type { Game, Seat } from '../../../machines/core/game.ts';
import type { LegalMove } from '../../../machines/core/moves.ts';
import { policyOf } from '../../../machines/core/policy.ts';
import type { BoardProps } from '../../table/page.ts';
import { offerAfter, type Offer } from './offer.ts';
import {
  follow,
  includes,
  reached,
  routesTo,
  stepsOf,
  withoutStep,
  withStep,
  type Route,
  type Step,
} from './steps.ts';

type Nudge = 'chooseFirst' | 'cardIsOff';

/** A move in the making. */
export interface Choice extends Offer {
  /** The seats at this screen that can move, and the one whose move this is. */
  readonly seats: readonly Seat[];
  readonly seat: Seat | undefined;
  readonly routes: readonly Route[];
  readonly steps: readonly Step[];
  /** The routes that are left after those steps. */
  readonly ahead: readonly Route[];
  /** What confirming would send. */
  readonly move: LegalMove | undefined;
  readonly hinted: readonly Step[];
  /** Why the latest tap did nothing. */
  readonly nudge: Nudge | undefined;
  toggle(this: void, step: Step): void;
  set(this: void, steps: readonly Step[]): void;
  switchSeat(this: void, seat: Seat): void;
  refuse(this: void, nudge: Nudge): void;
  confirm(this: void): void;
}

interface Draft {
  /** The moves that it was made for. It outlasts another seat's move that leaves them alone. */
  readonly key: string;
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

/** With `isPrivate`, only the viewer moves: another seat's choices would show its cards. */
export function useChoice(props: ChoiceProps, isPrivate: boolean): Choice {
  const { game, viewer, mover, hint, send, dismissNotice } = props;
  const legal = useMemo(
    () => props.legal.filter(({ type }) => isChosenHere(game, type)),
    [game, props.legal],
  );
  const [wanted, setWanted] = useState<Seat>();
  const [draft, setDraft] = useState<Draft>();

  const seats = [...new Set(legal.map((move) => move.seat))]
    .filter((each) => !isPrivate || each === viewer)
    .toSorted((a, b) => a - b);
  const seat = [wanted, mover, viewer, ...seats].find(
    (each): each is Seat => typeof each === 'number' && seats.includes(each),
  );
  const routes = useMemo(() => routesTo(legal.filter((move) => move.seat === seat)), [legal, seat]);
  const key = useMemo(() => [seat, ...routes.map(({ move }) => move.text)].join(), [seat, routes]);
  const { steps = [], nudge } = draft?.key === key ? draft : {};
  const move = reached(routes, steps);

  function set(next: readonly Step[]): void {
    dismissNotice();
    setDraft({ key, steps: next });
  }

  function refuse(reason: Nudge): void {
    dismissNotice();
    setDraft({ key, steps, nudge: reason });
  }

  function toggle(step: Step): void {
    const change = includes(steps, step) ? withoutStep : withStep;
    set(change(routes, steps, step) ?? steps);
  }

  function confirm(): void {
    if (!move) return refuse('chooseFirst');
    setDraft(undefined);
    setWanted(undefined);
    send(move.text);
  }

  return {
    ...offerAfter(routes, steps),
    seats,
    seat,
    routes,
    steps,
    move,
    nudge,
    toggle,
    set,
    refuse,
    confirm,
    ahead: follow(routes, steps),
    hinted: routes.filter((route) => route.move.text === hint?.move).flatMap(stepsOf),
    switchSeat: setWanted,
  };
}
