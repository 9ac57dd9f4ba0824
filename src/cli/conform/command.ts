import { EXIT } from '../failure.ts';
import { printReport, type ReportOptions } from '../check/output.ts';
import { withProgress } from '../check/progress.ts';
import { conformWords as words } from '../messages/conform.ts';
import { gameNamed } from '../setup/load.ts';
import { conform } from './conform.ts';

interface CommandOptions extends ReportOptions {
  readonly timeout?: number;
}

export async function conformTo(
  name: string,
  command: string[],
  options: CommandOptions,
): Promise<void> {
  // The program is in a group of its own, which a signal to ours does not reach.
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => process.exit(EXIT.interrupted));
  const game = await gameNamed(name);
  const { seed, timeout: timeoutSeconds } = options;
  const report = await withProgress((onProgress) =>
    conform(game, command, { seed, timeoutSeconds, onProgress }),
  );
  const { ok, neverCompared, unknownFields } = report;
  const notes = [
    ...(ok && neverCompared.length > 0 ? [words.neverCompared(neverCompared)] : []),
    ...(unknownFields.length > 0 ? [words.unknownFields(unknownFields)] : []),
  ];
  await printReport(game, report, { ...options, endsEarly: !ok }, notes);
}
