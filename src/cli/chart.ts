import built from 'virtual:chart-files';
import type { Language } from '../../machines/core/language.ts';
import { excerpt } from '../../machines/core/limits.ts';
import type { ChartFiles } from '../chart/layout.ts';
import { printable } from '../text/printable.ts';
import { EXIT, Failure } from './failure.ts';
import { gameNamed, namesGame } from './load.ts';
import { chartWords } from './messages/chart.ts';
import { print } from './output.ts';

function pick<Value>(
  options: Readonly<Record<string, Value>>,
  name: string,
  language: Language,
): Value {
  const found = Object.entries(options).find(([key]) => key === name.toLowerCase());
  if (found) return found[1];
  throw new Failure(
    chartWords[language].unknown(printable(excerpt(name)), Object.keys(options).join(', ')),
    EXIT.wrongCall,
  );
}

/** Our own charts are laid out by the build, and a module's now. */
async function filesFor(name: string, language: Language): Promise<ChartFiles> {
  if (Object.hasOwn(built, name.toLowerCase()) || !namesGame(name))
    return pick(built, name, language);
  const { machine } = await gameNamed(name, language);
  return (await import('../build/chart-files.ts')).filesOf(machine);
}

export async function printChart(name: string, format: string, language: Language): Promise<void> {
  const text = pick({ ...(await filesFor(name, language)) }, format, language);
  return print(text.trimEnd().split('\n'));
}
