import { spawnSync } from 'node:child_process';
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { messageOf } from '../../../machines/core/result.ts';

function lineIn(report: string, path: string): number | undefined {
  const [after] = [pathToFileURL(path).href, path].flatMap((name) =>
    report.split(`${name}:`).slice(1),
  );
  return after === undefined ? undefined : Number.parseInt(after, 10);
}

/** An error's message, with the line of the bot's file that it came from. */
export function withPlace(error: unknown, path: string): string {
  let line = error instanceof Error ? lineIn(error.stack ?? '', path) : undefined;
  // Node tells where a module's syntax is wrong only by printing it.
  if (line === undefined && error instanceof SyntaxError)
    line = lineIn(spawnSync(process.execPath, ['--check', path]).stderr.toString(), path);
  return line ? `${messageOf(error)} (${basename(path)}:${line})` : messageOf(error);
}
