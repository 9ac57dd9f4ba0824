import { CommanderError } from 'commander';
import { GameFault } from '../../machines/core/faults.ts';
import { messageOf } from '../../machines/core/result.ts';
import { printable } from '../text/printable.ts';
import { codeOf, EXIT, Failure, WrongCall } from './failure.ts';
import { cliWords } from './messages/cli.ts';

const { usage } = cliWords;

/** Commander words its errors in English only. What they are about stands in quotes. */
function explainUsage({ code, message }: CommanderError): string {
  const subject = /'([^']*)'/.exec(message)?.[1] ?? '';
  if (code === 'commander.unknownOption') return usage.unknownOption(subject);
  if (code === 'commander.excessArguments') return usage.tooMany;
  return code.endsWith('issingArgument') ? usage.missing(subject) : message;
}

function failureOf(error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (error instanceof GameFault) return new Failure(error.message);
  if (error instanceof CommanderError) return new WrongCall(explainUsage(error));
  return new Failure(cliWords.unexpected(messageOf(error)));
}

/** Says in one line why a command failed, and sets the exit status. */
export function reportError(error: unknown): void {
  const isHelp = error instanceof CommanderError && error.exitCode === 0;
  // A reader such as `head` has seen enough.
  if (isHelp || codeOf(error) === 'EPIPE') return;
  const failure = failureOf(error);
  const isWrongCall = failure instanceof WrongCall;
  const advice = isWrongCall ? ` ${usage.seeHelp}` : '';
  console.error(`spieltisch: ${printable(failure.message)}${advice}`);
  process.exitCode = isWrongCall ? EXIT.wrongCall : EXIT.badInput;
}
