import { destination, pino, stdTimeFunctions, type Logger } from 'pino';
import { GameFault } from '../../machines/core/faults.ts';

export type Log = Logger;

/** One line of JSON each, on standard error. */
export function createLog(level: string): Log {
  const options = {
    level,
    timestamp: stdTimeFunctions.isoTime,
    formatters: { level: (label: string) => ({ level: label }) },
  };
  const output = destination({ fd: process.stderr.fd, sync: true });
  // A full disk must not end the server by way of its log.
  output.on('error', () => undefined);
  return pino(options, output);
}

/** Warns once for each text, since any client can cause it again and again. */
export function warnOnce(log: Log): (text: string, fields?: object) => void {
  const said = new Set<string>();
  return (text, fields = {}) => {
    if (!said.has(text)) log.warn(fields, text);
    said.add(text);
  };
}

/** An error for the log. Its message is left out, since it could quote a card, a seed or a token. */
export function errorFields(error: unknown): { error: object } {
  if (!(error instanceof Error)) return { error: { type: typeof error } };
  const frames = (error.stack ?? '').split('\n').filter((line) => /^\s+at /.test(line));
  const code = 'code' in error ? error.code : undefined;
  const at = frames.map((line) => line.trim());
  if (!(error instanceof GameFault)) return { error: { type: error.name, code, at } };
  const thrown = error.cause === undefined ? { at } : errorFields(error.cause).error;
  return { error: { ...thrown, type: error.name, fault: error.outline } };
}
