import files from 'virtual:chart-files';
import type { Language } from '../../machines/core/language.ts';
import { excerpt } from '../../machines/core/limits.ts';
import { printable } from '../text/printable.ts';
import { EXIT, Failure } from './failure.ts';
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

export function printChart(name: string, format: string, language: Language): Promise<void> {
  return print(
    pick(pick(files, name, language), format, language)
      .trimEnd()
      .split('\n'),
  );
}
