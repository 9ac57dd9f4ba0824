import { hasTag, type Viewer } from '../../machines/core/game.ts';
import type { Match, Step } from '../../machines/core/match.ts';
import { humanSeats } from '../../machines/core/people.ts';
import { present } from '../../machines/core/result.ts';

// The match is always ahead: it has made the whole move before the table shows its first step.

export interface Stage {
  /** The steps shown since the latest move. The last is on the screen. */
  readonly trail: readonly Step[];
  readonly upcoming: readonly Step[];
}

export function shownStep({ trail }: Stage): Step {
  return present(trail.at(-1), 'a shown step');
}

/** A beat is one change on the table, with the passing states around it that change nothing. */
function nextBeat(stage: Stage): readonly Step[] {
  const { context } = shownStep(stage).snapshot;
  const change = stage.upcoming.find(({ snapshot }) => snapshot.context !== context);
  const end = stage.upcoming.findIndex(
    ({ snapshot }) => snapshot.context !== context && snapshot.context !== change?.snapshot.context,
  );
  return end === -1 ? stage.upcoming : stage.upcoming.slice(0, end);
}

export function isNextBeatLogged(stage: Stage): boolean {
  return (nextBeat(stage).at(-1)?.logLength ?? 0) > shownStep(stage).logLength;
}

export function showNextBeat(stage: Stage): Stage {
  const beat = nextBeat(stage);
  return { trail: [...stage.trail, ...beat], upcoming: stage.upcoming.slice(beat.length) };
}

export function showAll({ trail, upcoming }: Stage): Stage {
  return { trail: [...trail, ...upcoming], upcoming: [] };
}

/** Shows the first beat at once. A move starts a new trail, and a gesture carries it on. */
export function begin(stage: Stage, steps: readonly Step[], byMove: boolean): Stage {
  const before = showAll(stage).trail;
  const { trail, upcoming } = showNextBeat({ trail: before, upcoming: steps });
  return { trail: byMove ? trail.slice(before.length) : trail, upcoming };
}

/** The mover if that is a person, else the only person there is. */
export function rightfulViewer(match: Match): Viewer {
  const humans = humanSeats(match);
  const only = humans.length === 1 ? humans[0] : undefined;
  return humans.find((seat) => seat === match.toMove) ?? only ?? 'nobody';
}

/** With one person at the table there is no cover. */
export function changesHands(match: Match): boolean {
  return hasTag(match.snapshot, 'covered') && humanSeats(match).length > 1;
}
