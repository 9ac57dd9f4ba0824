import { Command } from 'commander';
import { LANGUAGES } from '../../machines/core/language.ts';
import { version } from '../../package.json';
import { WrongCall } from './failure.ts';
import { backupWords } from './messages/backup.ts';
import { chartWords } from './messages/chart.ts';
import { checkWords } from './messages/check.ts';
import { cliWords } from './messages/cli.ts';
import { conformWords } from './messages/conform.ts';
import { joinWords } from './messages/join.ts';
import { loadWords } from './messages/load.ts';
import { newWords } from './messages/new.ts';
import { LOG_LEVELS, serveWords } from './messages/serve.ts';
import { tournamentWords } from './messages/tournament.ts';
import { reportError } from './reportError.ts';
import type { ServeOptions } from './serve/serve.ts';
import { loadModules } from './setup/load.ts';

const { help, usage } = cliWords;

const MAX_PORT = 65_535;
const MAX_PROXIES = 9;
const MAX_COUNT = 10_000_000;
const MAX_SEATS = 1000;
const MAX_THREADS = 256;
const MAX_TIMEOUT_SECONDS = 86_400;

/** Imports a command's code only when it is called, so that none pays for the others' start-up. */
function lazy<Args extends unknown[]>(
  load: () => Promise<(...args: Args) => Promise<void>>,
): (...args: Args) => Promise<void> {
  return async (...args) => (await load())(...args);
}

function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

function wholeNumber(option: string, least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new WrongCall(usage.wholeNumber(option, least, most));
  };
}

function seconds(option: string): (text: string) => number {
  return (text) => {
    const value = /^\d*\.?\d+$/.test(text) ? Number(text) : 0;
    if (value > 0 && value <= MAX_TIMEOUT_SECONDS) return value;
    throw new WrongCall(usage.seconds(option, MAX_TIMEOUT_SECONDS));
  };
}

function oneOf(choices: readonly string[], complaint: string): (text: string) => string {
  return (text) => {
    if (choices.includes(text)) return text;
    throw new WrongCall(complaint);
  };
}

function withSetup(command: Command): Command {
  return command
    .option('--seats <n>', help.seats, wholeNumber('--seats', 1, MAX_SEATS))
    .option('-o, --option <name=value>', help.option, collect);
}

function withArena(command: Command, games: string): Command {
  return withSetup(command)
    .argument('<game>', help.game)
    .option('-p, --player <player>', tournamentWords.help.player, collect)
    .option('--games <n>', games, wholeNumber('--games', 1, MAX_COUNT))
    .option('--seed <text>', help.seed)
    .option('--threads <n>', help.threads, wholeNumber('--threads', 1, MAX_THREADS))
    .option('--timeout <s>', help.timeout, seconds('--timeout'))
    .option('--startup <s>', tournamentWords.help.startup, seconds('--startup'))
    .option('--json', help.result);
}

function createProgram(): Command {
  const program = new Command('spieltisch')
    .description(help.program)
    .version(version, '-V, --version', help.version)
    .helpOption('-h, --help', help.help)
    .helpCommand('help [command]', help.help)
    .option('--lang <de|en>', help.lang, oneOf(LANGUAGES, usage.language))
    .option('--load <file>', loadWords.help, collect)
    .hook('preAction', (root) => loadModules(root.opts<{ load?: string[] }>().load ?? []))
    .configureHelp({ showGlobalOptions: true, styleTitle: help.title })
    .configureOutput({ outputError: () => undefined })
    .exitOverride();

  const serving = serveWords.help;
  program
    .command('serve', { isDefault: true })
    .description(serving.command)
    .option('--port <n>', serving.port, wholeNumber('--port', 0, MAX_PORT))
    .option('--host <host>', serving.host)
    .option('--share', serving.share)
    .option('--public-url <url>', serving.publicUrl)
    .option('--data <dir>', serving.data)
    .option('--database <url>', serving.database)
    .option('--trust-proxy [n]', serving.trustProxy, wholeNumber('--trust-proxy', 1, MAX_PROXIES))
    .option('--public-metrics', serving.publicMetrics)
    .option('--push-service <url>', serving.pushService)
    .option('--no-rate-limit', serving.noRateLimit)
    .option('--log-level <level>', serving.logLevel, oneOf(LOG_LEVELS, serveWords.notALevel))
    .option('--watch', serving.watch)
    // As the default command, it is also handed any word that is no command.
    .allowExcessArguments()
    .action(async (options: ServeOptions, { args: [stray] }: Command) => {
      if (stray !== undefined) throw new WrongCall(usage.unknownCommand(stray));
      const { serve } = await import('./serve/serve.ts');
      return serve(options);
    });

  const backups = backupWords.help;
  program
    .command('backup')
    .description(backups.backup)
    .argument('<file>', backups.target)
    .option('--data <dir>', serving.data)
    .action(lazy(async () => (await import('./backup/backup.ts')).writeBackup));

  program
    .command('restore')
    .description(backups.restore)
    .argument('<file>', backups.source)
    .option('--data <dir>', serving.data)
    .action(lazy(async () => (await import('./backup/backup.ts')).restoreBackup));

  withSetup(program.command('play'))
    .description(help.play)
    .argument('<game|file>', help.target)
    .option('-p, --player <name>', help.player, collect)
    .option('--seed <text>', help.seed)
    .option('--timeout <s>', help.timeout, seconds('--timeout'))
    .option('--game <n>', help.number, wholeNumber('--game', 1, MAX_COUNT))
    .action(lazy(async () => (await import('./play/play.ts')).play));

  const joining = joinWords.help;
  withSetup(program.command('join'))
    .description(joining.command)
    .argument('<link>', joining.link)
    .option('--name <name>', joining.name)
    .option('--bot <player>', joining.bot)
    .option('--timeout <s>', joining.timeout, seconds('--timeout'))
    .option('--wait', joining.wait)
    .option('--new <game>', joining.create)
    .action(lazy(async () => (await import('./join/join.ts')).join));

  program
    .command('replay')
    .description(help.replay)
    .argument('<file>', help.file)
    .option('--json', help.json)
    .option('--review', help.review)
    .action(lazy(async () => (await import('./replay/replay.ts')).replay));

  program
    .command('pipe')
    .description(help.pipe)
    .action(lazy(async () => (await import('./pipe/pipe.ts')).pipe));

  withArena(program.command('simulate'), help.games)
    .description(help.simulate)
    .option('--players <list>', help.levels)
    .action(lazy(async () => (await import('./simulate/simulate.ts')).simulate));

  withArena(program.command('tournament'), tournamentWords.help.games)
    .description(tournamentWords.help.command)
    .option('--keep <dir>', tournamentWords.help.keep)
    .action(lazy(async () => (await import('./tournament/tournament.ts')).tournament));

  program
    .command('check')
    .description(checkWords.command)
    .argument('<game>', help.game)
    .option('--seed <text>', checkWords.seed)
    .option('--json', checkWords.json)
    .action(lazy(async () => (await import('./check/check.ts')).checkGame));

  program
    .command('conform')
    .description(conformWords.command)
    .argument('<game>', help.game)
    .argument('<command...>', conformWords.commandLine)
    .option('--seed <text>', checkWords.seed)
    .option('--timeout <s>', conformWords.timeout, wholeNumber('--timeout', 1, MAX_TIMEOUT_SECONDS))
    .option('--json', checkWords.json)
    .action(lazy(async () => (await import('./conform/command.ts')).conformTo));

  program
    .command('chart')
    .description(chartWords.command)
    .argument('<name>', chartWords.name)
    .option('--format <format>', chartWords.format)
    .action(lazy(async () => (await import('./chart/chart.ts')).printChart));

  program
    .command('new')
    .description(newWords.command)
    .argument('<folder>', newWords.folder)
    .action(lazy(async () => (await import('./new/new.ts')).writeProject));

  return program;
}

export async function runCommand(args: readonly string[]): Promise<void> {
  await createProgram().parseAsync(args, { from: 'user' }).catch(reportError);
}
