import { readAlike } from '../core/log.ts';
import type { Match } from '../core/match.ts';
import { endOf, type Positions } from './attempt.ts';
import { holderAt } from './cover.ts';
import { framesOf, logFor, readersOf, stillFrame, type Audience } from './frames.ts';
import type { Frame } from './protocol.ts';

// What one link is shown next, by a host or by a table on the server.

export interface Showing {
  readonly frames: readonly Frame[];
  /** As it is once it has seen them. */
  readonly audience: Audience;
}

/** Where the log has come to be another reader's, the last frame brings it anew. */
function withOwnLog(match: Match, audience: Audience, frames: readonly Frame[]): Showing {
  const last = frames.at(-1);
  if (!last) return { frames, audience };
  const readers = readersOf(match, audience, last.viewer);
  const earlier = frames.map(({ viewer }) => readersOf(match, audience, viewer));
  const isSameLog = [audience.readers ?? readers, ...earlier].every((each) =>
    readAlike(each, readers, match.secrets),
  );
  const anew = (): Frame => ({ ...last, ...logFor(match, audience, readers), replacesLog: true });
  return {
    frames: isSameLog ? frames : frames.with(frames.length - 1, anew()),
    audience: { ...audience, readers },
  };
}

/** The position in one frame, with the log so far. */
export function showFirst(positions: Positions, newcomer: Audience): Showing {
  const match = endOf(positions);
  const audience = { ...newcomer, holder: holderAt(match, newcomer) };
  const frame = stillFrame(positions, audience, match.version);
  const readers = readersOf(match, audience, frame.viewer);
  return {
    frames: [{ ...frame, ...logFor(match, audience, readers) }],
    audience: { ...audience, readers },
  };
}

/** Whoever has the screen sees a move out, and only then does the cover come. */
export function showPositions(positions: Positions, before: Audience, since: number): Showing {
  const match = endOf(positions);
  const holder = holderAt(match, before, before.holder);
  if (holder === before.holder)
    return withOwnLog(match, before, framesOf(positions, before, since));
  const shown = holder && before.holder ? before : { ...before, holder };
  const { frames, audience } = withOwnLog(match, shown, framesOf(positions, shown, since));
  return { frames, audience: { ...audience, holder } };
}

/** The same position, for an audience that may now see more or less of it. */
export function showAnew(match: Match, audience: Audience): Showing {
  return withOwnLog(match, audience, [stillFrame([match], audience, match.version)]);
}
