import { after } from '../../../machines/check/path.ts';
import type { Position } from '../../../machines/check/Position.ts';
import { logOf, toSave, type Match } from '../../../machines/core/match.ts';
import { isOver, seenBy } from '../../../machines/core/moment.ts';
import { resume } from '../../../machines/core/resume.ts';
import { started } from '../../../machines/core/run.ts';
import { firstOf, when, type Inspection } from '../inspection.ts';
import { differenceOf, notJsonIn, show } from '../json.ts';

// A game is its seed and its moves, and a position is a value. Saves, replay and search rest on that.

export const contextIsJson: Inspection = {
  isQuick: true,
  isFatal: true,
  inspect(position) {
    const found = notJsonIn(position.match.snapshot.context ?? {});
    if (!found) return undefined;
    return `context${found.path} is ${found.kind} ${when(position)}, which is not JSON. Keep only lists, plain objects, texts, finite numbers, booleans and null there.`;
  },
};

const texts = new WeakMap<Position, string>();

function changeOf(position: Position): string | undefined {
  const { context } = position.match.snapshot;
  const was = texts.get(position);
  if (was === undefined || was === JSON.stringify(context)) return undefined;
  const { path = '', one, other } = differenceOf(JSON.parse(was), context) ?? {};
  return `context${path} was ${show(one)} and is now ${show(other)}`;
}

export const snapshotsStay: Inspection = {
  isFatal: true,
  inspect(position) {
    const { before, match } = position;
    texts.set(position, JSON.stringify(match.snapshot.context));
    const earlier = isOver(match) ? position.line : [before ?? position];
    const change = firstOf(earlier, changeOf);
    if (!change) return undefined;
    return `An earlier snapshot is changed ${when(position)}: its ${change}. An action, a guard or another function of the game changes it in place, and should make a copy.`;
  },
};

function contrast(first: object, second: object): string | undefined {
  const found = differenceOf(first, second);
  return found && `${found.path.slice(1)} is ${show(found.one)}, then ${show(found.other)}`;
}

function outcomeOf({ snapshot: { value, context, output }, latest }: Match): object {
  return { state: value, context, output, logged: latest?.logged };
}

/** The same move is made once more. For the start, the chart's first context is. */
function repeated({ match, before, event }: Position): string | undefined {
  if (before && event) return contrast(outcomeOf(match), outcomeOf(after(before.match, event)));
  const { context } = started(match.game.machine, undefined);
  return contrast({ context: match.cause.from.context }, { context });
}

function replayed({ match, line }: Position): string | undefined {
  const again = resume(match.game, toSave(match));
  if (!again.ok) return `its own save does not open (${show(again.problem)})`;
  // A save holds no gestures, which may leave their marks in the context.
  const isWhole = line.every(({ event }) => !event || event.text !== undefined);
  const resultOf = (each: Match): object => ({
    ...(isWhole && { context: each.snapshot.context, seen: seenBy(each, 'omniscient') }),
    output: each.snapshot.output,
    log: logOf(each),
  });
  return contrast(resultOf(match), resultOf(again.value));
}

export const sameOnReplay: Inspection = {
  isFatal: true,
  inspect(position) {
    const found = repeated(position) ?? (isOver(position.match) ? replayed(position) : undefined);
    if (!found) return undefined;
    return `A replay gives another result ${when(position)}: ${found}. Look for Math.random, the date, or a variable outside the context. All chance must come from the seed.`;
  },
};
