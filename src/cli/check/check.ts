import { Console } from 'node:console';
import { check } from '../../check/check.ts';
import { checkWords as words } from '../messages/check.ts';
import { gameNamed } from '../setup/load.ts';
import { printReport, type ReportOptions } from './output.ts';
import { withProgress } from './progress.ts';

export async function checkGame(name: string, options: ReportOptions): Promise<void> {
  // What a game prints must not get into the report.
  globalThis.console = new Console(process.stderr);
  const game = await gameNamed(name);
  const report = await withProgress((onProgress) =>
    check(game, { seed: options.seed, onProgress }),
  );
  const { outOfTurn } = report;
  await printReport(
    game,
    report,
    options,
    outOfTurn.length > 0 ? [words.outOfTurn(outOfTurn)] : [],
  );
  // A timer that the game has left would keep the program alive.
  process.stdout.write('', () => process.exit());
}
