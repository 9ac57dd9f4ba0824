import { hostPermissions } from '../../../machines/check/path.ts';
import { blame } from '../../../machines/core/faults.ts';
import { logOf, type Match } from '../../../machines/core/match.ts';
import { awaitedOf, seenBy } from '../../../machines/core/moment.ts';
import { legalMoves } from '../../../machines/core/moves.ts';
import type { Seat } from '../../../machines/core/types.ts';
import { when, type Inspection } from '../inspection.ts';
import { differenceOf, notJsonIn, show } from '../json.ts';
import { brokenInvariant } from './rules.ts';

/** A sample may read the whole log, so in a long game only some positions are tried. */
const THINNING = { afterMoves: 50, oneIn: 7 };

function knownTo(seat: Seat, match: Match): object {
  const legal = legalMoves(match, hostPermissions(match, seat)).map(({ text }) => text);
  return { observation: seenBy(match, seat), awaited: awaitedOf(match), legal: legal.toSorted() };
}

/** How a seat could tell a sample from the truth. */
function giveaway(match: Match, seat: Seat): string | undefined {
  const { game, snapshot, version } = match;
  // Copies, so that nothing of the true context is in them. A long log is copied only if it is read.
  const question = {
    seat,
    seed: `sample ${version}`,
    seen: structuredClone(seenBy(match, seat)),
    get log() {
      return structuredClone(logOf(match, [seat]));
    },
  };
  const context: unknown = blame(game, 'sample', () => game.sample?.(question));
  const strange = notJsonIn(context);
  if (strange) return `its context${strange.path} is ${strange.kind}`;

  const sampled = { ...match, snapshot: { ...snapshot, context } };
  const broken = brokenInvariant(sampled);
  if (broken) return `it breaks the invariant ${broken}`;
  const found = differenceOf(knownTo(seat, match), knownTo(seat, sampled));
  return (
    found && `${found.path.slice(1)} is ${show(found.other)} there, and ${show(found.one)} in truth`
  );
}

export const sampleAgrees: Inspection = {
  inspect(position) {
    const { match, isOpen } = position;
    if (!match.game.sample || !isOpen) return undefined;
    if (match.version > THINNING.afterMoves && match.version % THINNING.oneIn > 0) return undefined;
    const awaited = awaitedOf(match);
    const seat = awaited[match.version % awaited.length] ?? 0;
    const found = giveaway(match, seat);
    return (
      found &&
      `Seat ${seat} could tell a sample from the truth ${when(position)}: ${found}. Look at sample.`
    );
  },
};
