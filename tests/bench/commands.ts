import { spawnSync } from 'node:child_process';
import { matchOf, playRandomly, saveOf } from '../support/games.ts';
import { ms, timed, whole } from './timing.ts';

const PRINT_PEAK =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
const NEAR_LIMIT = 20_000_000;

function run(args, input) {
  let result;
  const time = timed(() => {
    result = spawnSync(process.execPath, ['--import', PRINT_PEAK, 'dist/cli/main.js', ...args], {
      input,
      encoding: 'utf8',
      maxBuffer: 2 ** 30,
    });
  });
  return { time, megabytes: Number(result.stderr.trim().split('\n').at(-1)) / 1024 };
}

const fill = (text) => text.repeat(NEAR_LIMIT / text.length);

export function measure(report) {
  const games = Array.from({ length: 600 }, (_, index) =>
    playRandomly(matchOf(saveOf('kartentreppe', {}, [], `${index}`)), 'bench').toSave(),
  );
  const lines = games.flatMap((save) => [JSON.stringify({ ...save, moves: [] }), ...save.moves]);
  report(
    'pipe, Kartentreppe lines a second',
    whole((1000 * lines.length) / run(['pipe'], lines.join('\n')).time),
  );

  const refusals = {
    'a file over 20 MB': fill('ab').repeat(2),
    'a save of 3 million moves': `{"format":1,"game":"chess","moves":[${fill('"e4",')}"e4"]}`,
    'a name of 20 MB': JSON.stringify(
      saveOf('chess', { players: [{ name: fill('x') }, { name: 'B' }] }),
    ),
    '100,001 saves': `${JSON.stringify(saveOf('chess'))}\n`.repeat(100_001),
    'a PGN of 100,001 games': '[Event "?"]\n\n1. e4 e5 *\n\n'.repeat(100_001),
    'as many that cannot be counted unread': '[White "A"]\n\ne4 e5 *\n\n'.repeat(100_001),
    'a PGN of 5 million moves': `1. ${fill('Nf3 Nf6 Ng1 Ng8 ')}`,
  };
  for (const [what, input] of Object.entries(refusals)) {
    const { time, megabytes } = run(['replay', '-', '--json'], input);
    report(`Refusing ${what}`, `${ms(time)}, ${whole(megabytes)} MB`);
  }
  const nested = (depth) =>
    ms(run(['replay', '-', '--json'], `1. e4 ${'(e5 '.repeat(depth)}${')'.repeat(depth)} *`).time);
  report('A PGN nested 400,000 / 4,000,000 deep', [400_000, 4_000_000].map(nested).join(' / '));
}
