import { demand, GameFault } from './faults.ts';
import { awaitedOf, candidatesOf, isCovered, isOver, type Moment } from './moment.ts';
import { isAllowed, seated } from './moves.ts';

/** Every screen of a table asks about the same position. */
const passed = new WeakSet<object>();

function hasEvent({ game }: Moment, type: string): boolean {
  return game.machine.events.some((event) => event === type || event.endsWith('*'));
}

/** Throws at an author's mistakes that would otherwise drop a move silently, or hang the table. */
export function assertPlayable(moment: Moment): void {
  const { game, snapshot } = moment;
  if (passed.has(snapshot) || isOver(moment) || isCovered(moment)) return;
  const where = `in the state ${JSON.stringify(snapshot.value)}`;
  const seats = awaitedOf(moment);
  if (seats.length === 0)
    throw new GameFault(game, `awaited names no seat ${where}, so the game cannot go on.`);
  // Then the candidates do not tell what is legal, and listing them may cost more than a move.
  if (Object.values(game.moves ?? {}).some((policy) => policy?.unlisted)) return;
  const moves = seats.flatMap((seat) =>
    candidatesOf(moment, seat).map((move) => seated(move, seat)),
  );
  for (const type of new Set(moves.map((move) => move.type)))
    demand(hasEvent(moment, type), game, 'candidates', 'name events of its machine', type);
  if (!moves.some((move) => isAllowed(moment, move))) {
    const why = moves.length > 0 ? 'its machine takes no candidate' : 'candidates lists none';
    throw new GameFault(game, `seat ${seats[0]} is awaited ${where}, with no legal move: ${why}.`);
  }
  passed.add(snapshot);
}
