import { assertEvent, assign, setup } from 'xstate';
import { present } from '../core/result.ts';
import * as room from './room.ts';

export type RoomEvent = room.Action | room.Moved;

const types: { context?: room.Room; events?: RoomEvent; input?: room.Seating } = {};

function keyOf(event: RoomEvent): string {
  return present('key' in event ? event.key : undefined, 'a key');
}

function moveIn(event: RoomEvent): room.AskedMove | undefined {
  return event.type === 'propose' ? event.move : undefined;
}

function isSeated(context: room.Room, event: RoomEvent): boolean {
  return room.seatsOf(context, keyOf(event)).length > 0;
}

function mayAnswer(context: room.Room, event: RoomEvent): boolean {
  assertEvent(event, ['propose', 'decline', 'continue']);
  return isSeated(context, event) && !room.comesTooLate(context, event);
}

function mayAgree(context: room.Room, event: RoomEvent, what: room.Proposal): boolean {
  assertEvent(event, 'propose');
  return event.what === what && mayAnswer(context, event) && !context.agreed.includes(event.key);
}

function mayAsk(context: room.Room, event: RoomEvent, what: room.Proposal): boolean {
  return mayAgree(context, event, what) && !room.hasAskedEnough(context, keyOf(event));
}

/** The guards and actions that the room's chart names. */
export const logic = setup({
  types,
  guards: {
    allAreSeated: ({ context }) => room.firstOpenSeat(context) === undefined,
    isSeated: ({ context, event }) => isSeated(context, event),
    mayAnswer: ({ context, event }) => mayAnswer(context, event),
    isNewcomer: ({ context, event }) => !isSeated(context, event),
    isCreator: ({ context, event }) => keyOf(event) === context.creator,
    creatorFreesAnother: ({ context: { creator, places }, event }) => {
      assertEvent(event, 'free');
      const place = places[event.seat];
      return event.key === creator && Boolean(place?.player) && place?.key !== creator;
    },
    creatorFillsOpenSeat: ({ context: { creator, places }, event }) => {
      assertEvent(event, 'fill');
      return event.key === creator && places[event.seat]?.player === null;
    },
    gameGoesOn: ({ event }) => event.type === 'moved' && !event.isOver,
    mayAskForMove: ({ context, event }) =>
      mayAsk(context, event, room.subjectOf({ move: moveIn(event) })),
    agreesToMove: ({ context, event }) =>
      !moveIn(event) && mayAgree(context, event, room.subjectOf(context)),
    mayAskForRematch: ({ context, event }) => mayAsk(context, event, 'rematch'),
    agreesToRematch: ({ context, event }) => mayAgree(context, event, 'rematch'),
    isLastToAgree: ({ context, event }) => {
      assertEvent(event, 'continue');
      return mayAnswer(context, event) && room.isLastToAgree(context, event.key, event.excused);
    },
  },
  actions: {
    seatGuest: assign(({ context, event }) => {
      assertEvent(event, 'join');
      const seat = present(room.firstOpenSeat(context), 'an open seat');
      return {
        places: context.places.with(seat, { player: { name: event.name }, key: event.key }),
      };
    }),
    seatComputer: assign(({ context, event }) => {
      assertEvent(event, 'fill');
      return { places: context.places.with(event.seat, { player: event.player, key: null }) };
    }),
    freeSeat: assign(({ context, event }) => {
      assertEvent(event, 'free');
      return { places: context.places.with(event.seat, room.OPEN_PLACE) };
    }),
    freeOwnSeat: assign({
      places: ({ context, event }) =>
        context.places.map((place) => (place.key === keyOf(event) ? room.OPEN_PLACE : place)),
    }),
    countMoves: assign(({ context, event }) => {
      assertEvent(event, 'moved');
      return { version: context.version + event.moves.length };
    }),
    noteQuestion: assign({
      question: ({ context }) => context.question + 1,
      move: ({ event }) => moveIn(event),
      asked: ({ context, event }) => [
        ...room.recentlyAsked(context),
        { key: keyOf(event), version: context.version },
      ],
    }),
    noteYes: assign({ agreed: ({ context, event }) => [...context.agreed, keyOf(event)] }),
    dropProposal: assign({ agreed: [], move: undefined }),
    forgetQuestions: assign({ asked: [] }),
    noteNextTable: assign(({ event }) => {
      assertEvent(event, 'continue');
      return { next: event.next };
    }),
  },
});
