#!/usr/bin/env node
import { CommanderError } from 'commander';
import { GameFault } from '../../machines/core/faults.ts';
import { messageOf } from '../../machines/core/result.ts';
import { printable } from '../text/printable.ts';
import { codeOf, EXIT, Failure, WrongCall } from './failure.ts';
import { cliWords } from './messages/cli.ts';
import { createProgram, explainUsage } from './program.ts';

function failureOf(error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (error instanceof GameFault) return new Failure(error.message);
  if (error instanceof CommanderError) return new WrongCall(explainUsage(error));
  return new Failure(cliWords.unexpected(messageOf(error)));
}

function report(error: unknown): void {
  const isHelp = error instanceof CommanderError && error.exitCode === 0;
  // A reader such as `head` has seen enough.
  if (isHelp || codeOf(error) === 'EPIPE') return;
  const failure = failureOf(error);
  const isWrongCall = failure instanceof WrongCall;
  const advice = isWrongCall ? ` ${cliWords.usage.seeHelp}` : '';
  console.error(`spieltisch: ${printable(failure.message)}${advice}`);
  process.exitCode = isWrongCall ? EXIT.wrongCall : EXIT.badInput;
}

process.on('uncaughtException', (error) => {
  report(error);
  process.exit();
});

createProgram().parseAsync().catch(report);
