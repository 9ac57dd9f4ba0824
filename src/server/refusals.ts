import { GameFault } from '../../machines/core/faults.ts';
import type { Game } from '../../machines/core/game.ts';
import type { Language } from '../../machines/core/language.ts';
import { SECOND_MS } from '../../machines/core/units.ts';
import type { RequestProblem } from '../../machines/host/protocol.ts';
import type { ErrorCode, ProtocolError, RequestName } from '../online/protocol.ts';
import { serverWords } from '../text/messages/online.ts';
import { UnknownOutcome } from './store/database.ts';
import { explain, type Problem } from '../text/problems.ts';

interface Details
  extends ErrorOptions, Pick<ProtocolError, 'problem' | 'ofGame' | 'retryAfterMs'> {}

/** Ends a request with an error code. It is worded when the client's language is known. */
export class Refusal extends Error {
  readonly code: ErrorCode;
  readonly words: (language: Language) => string;
  readonly details: Details;

  constructor(code: ErrorCode, words: (language: Language) => string, details: Details = {}) {
    super(code, details);
    this.code = code;
    this.words = words;
    this.details = details;
  }
}

export function notLoaded(game: string): Refusal {
  return new Refusal('noSuchTable', (language) => serverWords[language].notLoaded(game), {
    ofGame: true,
  });
}

export function tooFew(least: number): Refusal {
  return new Refusal('refused', (language) => serverWords[language].tooFew(least));
}

export function tooFast(retryAfterMs = SECOND_MS): Refusal {
  const seconds = Math.ceil(retryAfterMs / SECOND_MS);
  return new Refusal('tooFast', (language) => serverWords[language].tooFast(seconds), {
    retryAfterMs,
  });
}

/** Whether it tells of a table that its sender has no code or token for. */
export function isFailedLookUp(error: unknown): boolean {
  if (!(error instanceof Refusal) || error.details.ofGame) return false;
  return error.code === 'noSuchTable' || error.code === 'notSeated';
}

const CODES = {
  badRequest: 'badRequest',
  overAtOnce: 'badRequest',
  noSuchTable: 'noSuchTable',
  tableFull: 'tableFull',
  wrongToken: 'notSeated',
  notAttending: 'notSeated',
  notSeated: 'notSeated',
  notStarted: 'refused',
  notCreator: 'refused',
  cannotFree: 'refused',
  cannotFill: 'refused',
  notNow: 'refused',
  notInMatch: 'refused',
  nobodyIsGone: 'refused',
  noGameNamed: 'badRequest',
  noPlayers: 'badRequest',
  noPushService: 'badRequest',
  questionOver: 'stale',
  unavailable: 'unavailable',
} as const satisfies Record<string, ErrorCode>;

export function refusal(reason: keyof typeof CODES): Refusal {
  return new Refusal(CODES[reason], (language) => serverWords[language][reason]);
}

export function badRequest(problem: Problem, game?: Game): Refusal {
  return new Refusal('badRequest', (language) => explain(problem, language, game));
}

const HOST_CODES: Partial<Record<RequestProblem['type'], ErrorCode>> = {
  stale: 'stale',
  notOver: 'notOver',
  notStored: 'unavailable',
};

export function hostRefusal(problem: RequestProblem, game?: Game, cause?: GameFault): Refusal {
  const code = HOST_CODES[problem.type] ?? 'refused';
  return new Refusal(code, (language) => explain(problem, language, game), { problem, cause });
}

function refusalFor(thrown: unknown, request: RequestName | undefined): Refusal {
  if (thrown instanceof Refusal) return thrown;
  if (thrown instanceof GameFault)
    return new Refusal('refused', () => thrown.outline, { ofGame: true });
  return request === 'play' ? hostRefusal({ type: 'notStored' }) : refusal('unavailable');
}

/** A game's own words may throw. */
function messageOf({ words }: Refusal, language: Language): string {
  try {
    return words(language);
  } catch {
    return serverWords[language].notNow;
  }
}

/** What a client is told of anything that its request has thrown. */
export function errorFor(
  thrown: unknown,
  request: RequestName | undefined,
  language: Language,
  isScreen = false,
): ProtocolError {
  if (thrown instanceof UnknownOutcome)
    return { code: 'unavailable', message: serverWords[language].uncertain, uncertain: true };
  const refused = refusalFor(thrown, request);
  const { code, details } = refused;
  const { problem, ofGame, retryAfterMs } = details;
  return {
    code,
    message: messageOf(refused, language),
    problem: isScreen ? problem : undefined,
    ofGame,
    retryAfterMs,
  };
}
