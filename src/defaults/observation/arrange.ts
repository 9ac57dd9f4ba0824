import type { Viewer } from '../../../machines/core/types.ts';
import { suggests, withoutSeat } from './keys.ts';
import { isEmpty, isPlain, readFields, type Field, type Plain, type Shape } from './shape.ts';

/** One plain value for each seat. */
export interface SeatValues {
  readonly key: string;
  readonly values: readonly Plain[];
}

/** Where on the table each part of an observation goes. */
export interface Arrangement {
  /** The viewer's own cards. */
  readonly hand: readonly Plain[] | undefined;
  readonly scores: SeatValues | undefined;
  /** What else stands beside the players' names. */
  readonly plates: readonly SeatValues[];
  readonly middle: readonly Field[];
}

/** The plates of a phone have room for about so many values between them. */
const ROOM_ON_PLATES = 8;
const MOST_ON_A_PLATE = 3;

/** `players: [{ chips, bet }, …]` says what `chips: […]` and `bet: […]` would. */
function spreadPeople(field: Field): Field[] {
  const { key, shape } = field;
  if (shape.kind !== 'bySeat' || !suggests(key, 'people')) return [field];
  const records = shape.items.flatMap((item) => (item.kind === 'record' ? [item.fields] : []));
  if (records.length < shape.items.length) return [field];
  const names = new Set(records.flat().map((each) => each.key));
  names.delete('seat');
  return [...names].map((name) => {
    const items = records.map(
      (fields): Shape => fields.find((each) => each.key === name)?.shape ?? { kind: 'nothing' },
    );
    return { key: name, shape: { kind: 'bySeat', items } };
  });
}

function handIn({ key, shape }: Field, viewer: Viewer): readonly Plain[] | undefined {
  if (typeof viewer !== 'number') return undefined;
  const isHand = suggests(key, 'ownHand') || suggests(key, 'allHands');
  const own = shape.kind === 'bySeat' ? shape.items[viewer] : shape;
  return isHand && own?.kind === 'cards' ? own.items : undefined;
}

/** With the viewer's hand taken out, a hand that is all face down is only a number. */
function othersHands({ key, shape }: Field, viewer: Viewer): Field[] {
  if (shape.kind !== 'bySeat') return [];
  const isFaceDown = (item: Plain): boolean => item.kind === 'card' && item.card === null;
  const items = shape.items.map((hand, seat): Shape => {
    const isCounted = hand.kind === 'cards' && (seat === viewer || hand.items.every(isFaceDown));
    return isCounted ? { kind: 'number', number: hand.items.length } : hand;
  });
  return [{ key, shape: { kind: 'bySeat', items } }];
}

/** The plates and the prompt say whose turn it is and who is looking. */
function isSaidElsewhere({ key, shape }: Field, viewer: Viewer): boolean {
  if (isEmpty(shape)) return suggests(key, 'ownHand') || suggests(key, 'mover');
  if (shape.kind !== 'seat') return false;
  return suggests(key, 'mover') || (suggests(key, 'viewer') && shape.seat === viewer);
}

function seatValuesOf({ key, shape }: Field): SeatValues | undefined {
  if (shape.kind !== 'bySeat' || !shape.items.every(isPlain)) return undefined;
  return { key: withoutSeat(key), values: shape.items };
}

export function arrange(seen: unknown, seats: number, viewer: Viewer): Arrangement {
  const all = readFields(seen, seats).flatMap(spreadPeople);
  const held = all.find((field) => handIn(field, viewer));
  const fields = all
    .flatMap((field) => (field === held ? othersHands(field, viewer) : field))
    .filter((field) => !isSaidElsewhere(field, viewer));

  const bySeat = fields.filter(seatValuesOf);
  const scores = bySeat.find(({ key }) => suggests(withoutSeat(key), 'score'));
  const room = Math.min(MOST_ON_A_PLATE, Math.floor(ROOM_ON_PLATES / seats));
  const plates = bySeat.filter((field) => field !== scores).slice(0, room);
  return {
    hand: held && handIn(held, viewer),
    scores: scores && seatValuesOf(scores),
    plates: plates.flatMap((field) => seatValuesOf(field) ?? []),
    middle: fields.filter((field) => field !== scores && !plates.includes(field)),
  };
}
