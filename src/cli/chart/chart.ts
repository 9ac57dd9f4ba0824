import built from 'virtual:chart-files';
import { excerpt } from '../../../machines/core/limits.ts';
import type { ChartFiles } from '../../chart/layout.ts';
import { printable } from '../../text/printable.ts';
import { WrongCall } from '../failure.ts';
import { print } from '../io/output.ts';
import { chartWords } from '../messages/chart.ts';
import { gameNamed, namesGame } from '../setup/load.ts';

function pick<Value>(options: Readonly<Record<string, Value>>, name: string): Value {
  const found = Object.entries(options).find(([key]) => key === name.toLowerCase());
  if (found) return found[1];
  throw new WrongCall(
    chartWords.unknown(printable(excerpt(name)), Object.keys(options).join(', ')),
  );
}

/** Our own charts are laid out by the build, and a module's now. */
async function filesFor(name: string): Promise<ChartFiles> {
  if (Object.hasOwn(built, name.toLowerCase()) || !namesGame(name)) return pick(built, name);
  const { machine } = await gameNamed(name);
  return (await import('../../build/chart-files.ts')).filesOf(machine);
}

export async function printChart(
  name: string,
  { format = 'json' }: { format?: string },
): Promise<void> {
  const text = pick({ ...(await filesFor(name)) }, format);
  return print(text.trimEnd().split('\n'));
}
