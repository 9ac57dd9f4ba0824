import { diceFor } from '../../../machines/check/dice.ts';
import { bare, hostPermissions } from '../../../machines/check/path.ts';
import { chartTakes, type Position } from '../../../machines/check/Position.ts';
import { blame } from '../../../machines/core/faults.ts';
import type { Match } from '../../../machines/core/match.ts';
import { awaitedOf, isOver } from '../../../machines/core/moment.ts';
import { isAllowed, seated } from '../../../machines/core/moves.ts';
import { fieldsOf, formatMove } from '../../../machines/core/notation.ts';
import { policyOf } from '../../../machines/core/policy.ts';
import type { LegalMove } from '../../../machines/core/question.ts';
import { readMove } from '../../../machines/core/readMove.ts';
import { ranksBy, runningScores, standingOf } from '../../../machines/core/standing.ts';
import type { Output } from '../../../machines/core/types.ts';
import { firstOf, when, type Inspection } from '../inspection.ts';
import { differenceOf, show } from '../json.ts';

// The moves and the result, as a table relies on them.

/** Of a long list of moves, so many are tried in one position. */
const MOST_TRIED = 8;

function someOf({ legal, match }: Position): readonly LegalMove[] {
  if (legal.length <= MOST_TRIED) return legal;
  const dice = diceFor(`${match.seed} ${match.version}`);
  return Array.from({ length: MOST_TRIED }, () => dice.pick(legal));
}

export function brokenInvariant({
  game,
  snapshot,
}: Pick<Match, 'game' | 'snapshot'>): string | undefined {
  return firstOf(Object.entries(game.invariants ?? {}), ([name, holds]) =>
    blame(game, `the invariant ${name}`, () => holds(snapshot)) ? undefined : name,
  );
}

export const invariants: Inspection = {
  isQuick: true,
  inspect(position) {
    const name = brokenInvariant(position.match);
    return (
      name && `The invariant ${name} is broken ${when(position)}. Look at the actions of that step.`
    );
  },
};

export const hasLegalMove: Inspection = {
  isQuick: true,
  isFatal: true,
  inspect(position) {
    const { match, isOpen } = position;
    if (!isOpen) return undefined;
    const awaited = awaitedOf(match);
    const stuck = awaited.find(
      (seat) => !position.candidatesOf(seat).some((move) => isAllowed(match, move)),
    );
    if (awaited.length > 0 && stuck === undefined) return undefined;
    const where = `The game is not over in the state ${show(match.snapshot.value)} ${when(position)}`;
    if (stuck === undefined)
      return `${where}, but awaited names no seat, so there is no legal move.`;
    const why =
      position.candidatesOf(stuck).length > 0
        ? 'the chart takes none of its candidates. Look at that state’s guards, and at what should have ended the game or the turn'
        : 'candidates lists none for it. Look at candidates and at awaited';
    return `${where}, but seat ${stuck} has no legal move: ${why}.`;
  },
};

/** A screen is shown each change within a move, with its mover and its scores. These throw if they are none. */
export const everyStepShows: Inspection = {
  inspect({ match, steps }) {
    for (const [index, { snapshot }] of steps.slice(0, -1).entries()) {
      if (snapshot.context === steps[index + 1]?.snapshot.context) continue;
      awaitedOf({ ...match, snapshot });
      runningScores({ ...match, snapshot });
    }
    return undefined;
  },
};

export const ownSeatOnly: Inspection = {
  inspect(position) {
    const { match, candidates, seats } = position;
    // A seat may give up whenever it likes, listed or not.
    const moves = someOf(position).filter(({ type }) => !policyOf(match.game, type).madeFor);
    return firstOf(moves, ({ text, ...move }) => {
      const thief = seats.find((seat) => {
        const taken = seated(move, seat);
        if (seat === move.seat || !chartTakes(match, taken)) return false;
        return candidates.every((listed) => listed.seat !== seat || differenceOf(listed, taken));
      });
      if (thief === undefined) return undefined;
      return `“${text}” is listed for seat ${move.seat} only, but the chart takes it from seat ${thief} too. The guard of “${move.type}” should check event.seat.`;
    });
  },
};

function misreading({ match }: Position, legal: LegalMove): string | undefined {
  const { text, ...move } = legal;
  const read = readMove(match, hostPermissions(match, move.seat), text);
  const given: Readonly<Record<string, unknown>> = read.ok ? { ...read.value } : {};
  const isSame = (): boolean =>
    given.type === move.type &&
    given.seat === move.seat &&
    fieldsOf(move).every(([name, value]) => !differenceOf(value, given[name]));
  if (read.ok && isSame()) return undefined;
  const result = read.ok ? `as ${show(read.value)}` : 'as no legal move';
  return `The move ${show(move)} is written “${formatMove(match, move)}”, which is read back ${result}. Look at its fields and at the notation.`;
}

export const oneTextEach: Inspection = {
  inspect(position) {
    const written = new Map<string, LegalMove>();
    for (const move of position.legal) {
      const key = `${move.seat} ${move.text}`;
      const namesake = written.get(key);
      written.set(key, move);
      if (!namesake || !differenceOf(namesake, move)) continue;
      const both = [namesake, move].map((each) => show(bare(each))).join(' and ');
      return `Two moves have the one text “${move.text}”: ${both}. A save cannot tell them apart, so give them other fields or a notation.`;
    }
    return firstOf(someOf(position).slice(-2), (move) => misreading(position, move));
  },
};

export const standing: Inspection = {
  isQuick: true,
  inspect({ match, seats }) {
    if (!isOver(match) && !match.game.standing) return undefined;
    // This throws unless there is a number for each seat.
    standingOf(match);
    const { ranks, winner = null }: Partial<Output> = match.snapshot.output ?? {};
    if (ranks && differenceOf(ranks, ranksBy(ranks.map((rank) => -rank))))
      return `The output has the ranks ${show(ranks)}, which is no standing. Ranks count from 1 and ties share one: 1, 1, 3.`;
    if (winner !== null && !seats.includes(winner))
      return `The output names ${show(winner)} as the winner, which is no seat at this table.`;
    return undefined;
  },
};
