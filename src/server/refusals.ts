import type { GameFault } from '../../machines/core/faults.ts';
import type { Game } from '../../machines/core/game.ts';
import type { Language } from '../../machines/core/language.ts';
import type { RequestProblem } from '../../machines/host/protocol.ts';
import type { ErrorCode } from '../online/protocol.ts';
import { serverWords } from '../text/messages/online.ts';
import { explain, type Problem } from '../text/problems.ts';

/** Ends a request with an error code. It is worded when the client's language is known. */
export class Refusal extends Error {
  readonly code: ErrorCode;
  readonly words: (language: Language) => string;
  readonly problem: RequestProblem | undefined;

  constructor(code: ErrorCode, words: (language: Language) => string, problem?: RequestProblem) {
    super(code);
    this.code = code;
    this.words = words;
    this.problem = problem;
  }
}

/** The table is there, but its game cannot be run. */
export class GameRefusal extends Refusal {}

export function notLoaded(game: string): Refusal {
  return new GameRefusal('noSuchTable', (language) => serverWords[language].notLoaded(game));
}

export function faultRefusal({ outline }: GameFault): Refusal {
  return new GameRefusal('refused', () => outline);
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
  questionOver: 'stale',
  tooFast: 'tooFast',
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

export function hostRefusal(problem: RequestProblem, game?: Game): Refusal {
  const code = HOST_CODES[problem.type] ?? 'refused';
  return new Refusal(code, (language) => explain(problem, language, game), problem);
}
