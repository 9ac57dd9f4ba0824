import { assertEvent, assign, setup } from 'xstate';
import { required } from '../core/result.ts';
import * as room from './room.ts';

export type RoomEvent = room.Action | room.Moved;

const types: { context?: room.Room; events?: RoomEvent; input?: room.Seating } = {};

function keyOf(event: RoomEvent): string {
  return required('key' in event ? event.key : undefined, 'a key');
}

function askingIn(event: RoomEvent): room.Asking & { readonly key: string } {
  assertEvent(event, ['propose', 'proposeInstead']);
  return event;
}

function isSeated(context: room.Room, event: RoomEvent): boolean {
  return room.seatsOf(context, keyOf(event)).length > 0;
}

function isMember(context: room.Room, event: RoomEvent): boolean {
  return room.memberKeys(context).includes(keyOf(event));
}

/** A member's answer to the open question. */
function counts(context: room.Room, event: RoomEvent): boolean {
  assertEvent(event, ['propose', 'proposeInstead', 'decline', 'stayOut', 'continue']);
  return isMember(context, event) && !room.comesTooLate(context, event);
}

function isNewYes(context: room.Room, event: RoomEvent, subject: room.Proposal): boolean {
  const { what, key, move, terms } = askingIn(event);
  const isPlainYes = what === subject && !move && !terms;
  return isPlainYes && counts(context, event) && !context.agreed.includes(key);
}

/** The guards and actions that the room's chart names. */
export const logic = setup({
  types,
  guards: {
    allAreSeated: ({ context }) => room.firstOpenSeat(context) === undefined,
    isSeated: ({ context, event }) => isSeated(context, event),
    playerAnswers: ({ context, event }) => isSeated(context, event) && counts(context, event),
    memberAnswers: ({ context, event }) => counts(context, event),
    isNewcomer: ({ context, event }) => !isMember(context, event),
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
    mayAskForMove: ({ context, event }) => {
      const asking = askingIn(event);
      const isAboutMove = asking.what === room.subjectOf(asking) && counts(context, event);
      return isAboutMove && isSeated(context, event) && !room.hasAskedEnough(context, asking.key);
    },
    agreesToMove: ({ context, event }) =>
      isSeated(context, event) && isNewYes(context, event, room.subjectOf(context)),
    proposesNextGame: ({ context, event }) =>
      askingIn(event).what === room.nextGameOf(askingIn(event)) && counts(context, event),
    agreesToNextGame: ({ context, event }) => isNewYes(context, event, room.nextGameOf(context)),
    isNewNo: ({ context, event }) => {
      const [asker] = context.agreed;
      return counts(context, event) && ![asker, ...context.declined].includes(keyOf(event));
    },
    allHaveAnswered: ({ context, event }) => {
      assertEvent(event, 'continue');
      const { key, excused = [] } = event;
      const silent = room.yetToAnswer(context, room.memberKeys(context));
      return counts(context, event) && silent.every((each) => [key, ...excused].includes(each));
    },
  },
  actions: {
    seatGuest: assign(({ context, event }) => {
      assertEvent(event, 'join');
      const seat = required(room.firstOpenSeat(context), 'an open seat');
      return {
        places: context.places.with(seat, { player: { name: event.name }, key: event.key }),
      };
    }),
    noteLatecomer: assign(({ context, event }) => {
      assertEvent(event, 'joinLate');
      return { latecomers: [...context.latecomers, { key: event.key, name: event.name }] };
    }),
    dropOpenSeats: assign(({ context: { places } }) => ({
      places: places.filter(({ player }) => player),
      dropped: [...places.keys()].filter((seat) => !places[seat]?.player),
    })),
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
    noteQuestion: assign(({ context, event }) => {
      const { key, move, terms } = askingIn(event);
      return { question: context.question + 1, agreed: [key], move, terms };
    }),
    countQuestion: assign({
      asked: ({ context, event }) => [
        ...room.recentlyAsked(context),
        { key: keyOf(event), version: context.version },
      ],
    }),
    noteYes: assign(({ context: { agreed, declined }, event }) => ({
      agreed: [...agreed, keyOf(event)],
      declined: declined.filter((key) => key !== keyOf(event)),
    })),
    noteNo: assign(({ context: { agreed, declined }, event }) => ({
      agreed: agreed.filter((key) => key !== keyOf(event)),
      declined: [...declined, keyOf(event)],
    })),
    dropProposal: assign({ agreed: [], declined: [], move: undefined, terms: undefined }),
    noteNextTable: assign(({ event }) => {
      assertEvent(event, 'continue');
      return { next: event.next };
    }),
  },
});
