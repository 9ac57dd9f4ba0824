import { judgingSeed } from '../../machines/core/advisor.ts';
import type { Question } from '../../machines/core/question.ts';
import { required } from '../../machines/core/result.ts';
import type { Frame, Update } from '../../machines/host/protocol.ts';

/** A hint is worked out from what a player is shown, and so cannot know more than they do. */
export function hintQuestion(
  { legal, awaited, seats, players }: Update,
  { seen, version, viewer, state, forfeited = [] }: Frame,
  log: Question['log'],
): Question {
  const deciders = awaited.filter((each) => seats.includes(each));
  const seat = required(deciders.find((each) => each === viewer) ?? deciders[0], 'a seat to move');
  const known = { seat, seen, log, state, seatCount: players.length, forfeited };
  const own = legal.filter((move) => move.seat === seat);
  return { ...known, purpose: 'hint', legal: own, seed: judgingSeed(version) };
}
