import { Command, type CommanderError } from 'commander';
import { version } from '../../package.json';
import { LANGUAGES, type Language } from '../text/language.ts';
import { EXIT, Failure } from './failure.ts';
import { cliWords } from './messages.ts';
import { pipe } from './pipe.ts';
import { play, type PlayOptions } from './play.ts';
import { replay } from './replay.ts';
import { serve, USUAL_PORT, type ServeOptions } from './serve.ts';
import { simulate, type SimulateOptions } from './simulate.ts';

const MAX_PORT = 65_535;
const MAX_COUNT = 10_000_000;

/** Commander words its errors in English only. What they are about stands in quotes. */
export function explainUsage({ code, message }: CommanderError, language: Language): string {
  const { usage } = cliWords[language];
  const subject = /'([^']*)'/.exec(message)?.[1] ?? '';
  if (code === 'commander.unknownOption') return usage.unknownOption(subject);
  if (code === 'commander.excessArguments') return usage.tooMany;
  return code.endsWith('issingArgument') ? usage.missing(subject) : message;
}

export function createProgram(language: Language): Command {
  const { help, usage } = cliWords[language];
  const whole =
    (option: string, least: number, most: number) =>
    (text: string): number => {
      if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
      throw new Failure(usage.wholeNumber(option, least, most), EXIT.wrongCall);
    };
  const checkLanguage = (text: string): void => {
    if (!LANGUAGES.some((code) => code === text)) throw new Failure(usage.language, EXIT.wrongCall);
  };

  const program = new Command('spieltisch')
    .description(help.program)
    .version(version, '-V, --version', help.version)
    .helpOption('-h, --help', help.help)
    .helpCommand('help [command]', help.help)
    .option('--lang <de|en>', help.lang, checkLanguage)
    .configureHelp({ showGlobalOptions: true, styleTitle: help.title })
    .configureOutput({ outputError: () => undefined })
    .exitOverride();

  program
    .command('serve', { isDefault: true })
    .description(help.serve)
    .option('--port <n>', help.port(USUAL_PORT), whole('--port', 0, MAX_PORT))
    .option('--host <host>', help.host)
    // As the default command, it is also handed any word that is no command.
    .allowExcessArguments()
    .action((options: ServeOptions, { args: [stray] }: Command) => {
      if (stray !== undefined) throw new Failure(usage.unknownCommand(stray), EXIT.wrongCall);
      return serve(options, language);
    });

  program
    .command('play')
    .description(help.play)
    .argument('<game|file>', help.target)
    .option('-p, --player <name>', help.player, (name, names: string[] | undefined) => [
      ...(names ?? []),
      name,
    ])
    .option('--seed <text>', help.seed)
    .option('--game <n>', help.number, whole('--game', 1, MAX_COUNT))
    .action((target: string, options: PlayOptions) => play(target, options, language));

  program
    .command('replay')
    .description(help.replay)
    .argument('<file>', help.file)
    .option('--json', help.json)
    .action((file: string, { json = false }: { json?: boolean }) => replay(file, json, language));

  program
    .command('pipe')
    .description(help.pipe)
    .action(() => pipe(language));

  program
    .command('simulate')
    .description(help.simulate)
    .argument('<game>', help.game)
    .option('--players <levels>', help.levels)
    .option('--games <n>', help.games, whole('--games', 1, MAX_COUNT))
    .option('--seed <text>', help.seed)
    .action((game: string, options: SimulateOptions) => simulate(game, options, language));

  return program;
}
