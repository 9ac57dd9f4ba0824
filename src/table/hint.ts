import { judgingSeed, type Question } from '../../machines/core/advisor.ts';
import { present } from '../../machines/core/result.ts';
import type { Frame, Update } from '../../machines/host/protocol.ts';

/** A hint is worked out from what a player is shown, and so cannot know more than they do. */
export function hintQuestion(
  { legal, awaited, seats }: Update,
  { seen, version }: Frame,
): Question {
  const seat = present(
    awaited.find((each) => seats.includes(each)),
    'a seat to move',
  );
  const own = legal.filter((move) => move.seat === seat);
  return { purpose: 'hint', seat, seen, legal: own, seed: judgingSeed(version) };
}
