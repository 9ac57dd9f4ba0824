export const EXIT = { badInput: 1, wrongCall: 2, interrupted: 130 } as const;

/** Ends the program with a message for the user, and no stack trace. */
export class Failure extends Error {
  readonly status: number;

  constructor(message: string, status: number = EXIT.badInput) {
    super(message);
    this.status = status;
  }
}

/** The system's name for an error, such as `ENOENT`. */
export function codeOf(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined;
}
