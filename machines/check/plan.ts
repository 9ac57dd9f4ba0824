import { startMatch } from '../core/match.ts';
import type { Model } from '../core/model.ts';
import { isOver } from '../core/moment.ts';
import { readSetup } from '../core/setup.ts';
import { after, type Path, type PathEvent } from './path.ts';
import { Position } from './Position.ts';
import type { Style } from './styles.ts';

/** A game to be played: those of a path's events that can be, and then whatever its style chooses. */
export interface Plan extends Path {
  readonly model: Model;
  readonly style?: Style;
  /** Chooses a move of the same type for an event that cannot be made, which is otherwise left out. */
  readonly substitute?: (moves: readonly PathEvent[]) => PathEvent;
  /** The most events in all. */
  readonly limit?: number;
}

/** With moves left out before it, an event may have become another seat's, or impossible. */
function likeIn(position: Position, { type, text, seat }: PathEvent): PathEvent | undefined {
  const isAlike = (event: PathEvent): boolean => event.type === type && event.text === text;
  const isSame = (event: PathEvent): boolean => isAlike(event) && event.seat === seat;
  return (
    position.legal.find(isSame) ?? position.unlisted.find(isSame) ?? position.legal.find(isAlike)
  );
}

/**
 * Yields the position after the deal and after each event, and none if the game refuses the setup.
 * An event is added to `made` before the chart gets it, so it is known even if that never returns.
 */
export function* playOut(plan: Plan, made: PathEvent[] = []): Generator<Position, void> {
  const { game, model, style, substitute, limit = Infinity } = plan;
  const setup = readSetup(game, plan.setup);
  if (!setup.ok) return;
  const script = plan.events.toReversed();
  function nextEvent(position: Position): PathEvent | undefined {
    for (let wanted = script.pop(); wanted; wanted = script.pop()) {
      const event = likeIn(position, wanted);
      if (event) return event;
      const { type } = wanted;
      const ofType = position.legal.filter((move) => move.type === type);
      if (substitute && ofType.length > 0) return substitute(ofType);
    }
    return style?.(position);
  }

  let position: Position = new Position(startMatch(game, plan.seed, setup.value), model);
  yield position;
  while (!isOver(position.match) && made.length < limit) {
    const event = nextEvent(position);
    if (!event) return;
    made.push(event);
    position = new Position(after(position.match, event), model, position, event);
    yield position;
  }
}
