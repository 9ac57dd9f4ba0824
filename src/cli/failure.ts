export const EXIT = { badInput: 1, wrongCall: 2, interrupted: 130 } as const;

/** Ends the program with a message for the user, and no stack trace. */
export class Failure extends Error {}

/** A failure that lies in the command's arguments. */
export class WrongCall extends Failure {}

/** The system's name for an error, such as `ENOENT`. */
export function codeOf(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined;
}
