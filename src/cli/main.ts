#!/usr/bin/env node
import { CommanderError } from 'commander';
import { GameFault } from '../../machines/core/faults.ts';
import { languageOf, LANGUAGES, type Language } from '../../machines/core/language.ts';
import { messageOf } from '../../machines/core/result.ts';
import { printable } from '../text/printable.ts';
import { codeOf, EXIT, Failure } from './failure.ts';
import { cliWords } from './messages/cli.ts';
import { createProgram, explainUsage } from './program.ts';

/** Read ahead of the other options, since their help and their errors are worded in it. */
function chosenLanguage(args: readonly string[]): Language {
  const words = args.flatMap((arg) => (arg.startsWith('--lang=') ? arg.split('=') : arg));
  const given = words.includes('--lang') ? words[words.lastIndexOf('--lang') + 1] : undefined;
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const locale =
    LC_ALL || LC_MESSAGES || LANG || new Intl.DateTimeFormat().resolvedOptions().locale;
  return LANGUAGES.find((code) => code === given) ?? languageOf([locale]);
}

const language = chosenLanguage(process.argv);
const words = cliWords[language];

function failureOf(error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (error instanceof GameFault) return new Failure(error.message);
  if (error instanceof CommanderError)
    return new Failure(explainUsage(error, language), EXIT.wrongCall);
  return new Failure(words.unexpected(messageOf(error)));
}

function report(error: unknown): void {
  const isHelp = error instanceof CommanderError && error.exitCode === 0;
  // A reader such as `head` has seen enough.
  if (isHelp || codeOf(error) === 'EPIPE') return;
  const { message, status } = failureOf(error);
  const advice = status === EXIT.wrongCall ? ` ${words.usage.seeHelp}` : '';
  console.error(`spieltisch: ${printable(message)}${advice}`);
  process.exitCode = status;
}

process.on('uncaughtException', (error) => {
  report(error);
  process.exit();
});

createProgram(language).parseAsync().catch(report);
