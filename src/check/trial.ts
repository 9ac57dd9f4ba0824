import type { Path, PathEvent } from '../../machines/check/path.ts';
import type { Position } from '../../machines/check/Position.ts';
import { GameFault, latestPart } from '../../machines/core/faults.ts';
import { beforeStart } from '../../machines/core/match.ts';
import { messageOf } from '../../machines/core/result.ts';
import { completeSetup } from '../../machines/core/setup.ts';
import { SECOND_MS } from '../../machines/core/units.ts';
import { culpritAt, placeOf } from './culprit.ts';
import { when, type Inspection } from './inspection.ts';
import { faultAt, type Fault } from './report.ts';
import { Hang, within } from './watchdog.ts';

// Plays one game under inspection. Nothing that the game does can throw or hang beyond here.

/** No step of a game may take longer, since a server's other tables would wait for it. */
export const HANG_MS = 3000;
/** The watchdog is set anew so often. */
const SLICE_MS = 20;

/** What makes two findings the same fault: an inspection, or the part of the game that threw or hung. */
export type Kind = Inspection | string;

export const HANG = 'hang';

export interface Finding {
  readonly kind: Kind;
  /** The inspection that was under way, if any. */
  readonly during?: Inspection;
  readonly path: Path;
  /** Worded only for the shortest of a kind. */
  explain(): Fault;
}

export interface Trial {
  readonly deal: Omit<Path, 'events'>;
  /** Yields the positions to inspect, and adds each event to `made` before it is made. */
  play(made: PathEvent[]): Iterator<Position, void>;
  inspectionsAt(position: Position): readonly Inspection[];
  readonly hangMs?: number;
}

function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** An event was given to the chart, which threw. */
function explainEvent(error: unknown, path: Path, last: Position | undefined): string {
  const { game, seed, setup, events } = path;
  const event = last ? events.at(-1) : undefined;
  const start = { type: 'start', seed, setup: completeSetup(game, setup) };
  const from = last?.match.snapshot ?? beforeStart(game);
  const { part, circle } = culpritAt(from, event ?? start, HANG_MS);
  const at = event ? `at “${event.text ?? event.type}” by seat ${event.seat}` : 'at the start';
  if (circle)
    return `An endless loop of eventless transitions, or of raised events, begins ${at}: ${circle.join('; ')}. One of their guards must come to say no.`;
  const place = placeOf(error);
  const cause = error instanceof GameFault ? error.cause : error;
  return `${capital(part || 'an action or a guard')} throws ${at}${place ? ` (${place})` : ''}: ${messageOf(cause)}`;
}

function explainOther(error: unknown, last: Position | undefined): string {
  const place = placeOf(error);
  const where = [last && capital(when(last)), place && `in ${place}`].filter(Boolean).join(', ');
  const what = messageOf(error).replace(/^The game “[^”]*”: /, '');
  return where ? `${where}: ${what}` : capital(what);
}

export interface TrialResult {
  readonly findings: readonly Finding[];
  /** Undefined if the game refused the setup. */
  readonly last?: Position;
  readonly moves: number;
}

export function runTrial(trial: Trial, shouldStop = (): boolean => false): TrialResult {
  const { deal, hangMs = HANG_MS } = trial;
  const made: PathEvent[] = [];
  const findings = new Map<Kind, Finding>();
  const positions = trial.play(made);
  let last: Position | undefined;
  let lengthAtLast = 0;
  let during: Inspection | undefined;
  let moves = 0;

  function note(kind: Kind, word: (path: Path) => string): void {
    if (findings.has(kind)) return;
    const { game, seed, setup } = deal;
    const path = { game, seed, setup, events: [...made] };
    const match = last?.match;
    const next = made[lengthAtLast];
    findings.set(kind, {
      kind,
      during,
      path,
      explain: () => faultAt(word(path), path, match, next),
    });
  }

  /** False once the game is at its end. */
  function advance(): boolean {
    during = undefined;
    const { done, value: position } = positions.next();
    if (done) return false;
    [last, lengthAtLast] = [position, made.length];
    moves++;
    for (during of trial.inspectionsAt(position)) {
      const message = findings.has(during) ? undefined : during.inspect(position);
      if (message === undefined) continue;
      note(during, () => message);
      if (during.isFatal) return false;
    }
    return true;
  }

  function slice(): boolean {
    const end = performance.now() + SLICE_MS;
    while (advance()) if (performance.now() > end) return true;
    return false;
  }

  try {
    while (within(hangMs, slice)) if (shouldStop()) break;
  } catch (error) {
    const [at, part] = [last, latestPart];
    const isInChart = error instanceof GameFault && /its machine, at the event/.test(error.outline);
    if (error instanceof Hang) {
      const limit = `${HANG_MS / SECOND_MS} seconds`;
      note(
        HANG,
        () =>
          `The game hangs: ${part} does not return within ${limit}. Look for an endless loop there.`,
      );
    } else if (isInChart && !during) note(error.outline, (path) => explainEvent(error, path, at));
    else note(error instanceof GameFault ? error.outline : part, () => explainOther(error, at));
  }
  return { findings: [...findings.values()], last, moves };
}
