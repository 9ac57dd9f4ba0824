import { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import type { Game } from '../../../machines/core/game.ts';
import { sampledMatch } from '../../../machines/core/knowledge.ts';
import { fail, ok, required, type Result } from '../../../machines/core/result.ts';
import { games } from '../../games/index.ts';
import { OpenMatch } from '../../catalog/OpenMatch.ts';
import { SIDE_CHANNEL } from '../io/Subprocess.ts';
import type { Turn } from './driver.ts';
import { inputOf } from './input.ts';
import { withPlace } from './place.ts';

// The process of a bot module. Its first line says what to load, and each further one is a turn.

export interface Launch {
  readonly path: string;
  readonly game: string;
  /** For a game that is not built in. */
  readonly gamePath?: string;
}

export type RunnerReply = Result<
  string,
  { readonly type: 'notLoaded' | 'noFunction' | 'threw'; readonly detail: string }
>;

const TYPESCRIPT = /\.[cm]?ts$/i;

const channel = new Socket({ fd: SIDE_CHANNEL });
let botPath = '';

function send(reply: RunnerReply): void {
  channel.write(`${JSON.stringify(reply)}\n`);
}

async function importBot(path: string): Promise<{ readonly default?: unknown }> {
  if (!TYPESCRIPT.test(path)) return import(/* @vite-ignore */ pathToFileURL(path).href);
  const { importSource } = await import('../setup/load.ts');
  return importSource(path);
}

async function importGame({ game, gamePath }: Launch): Promise<Game> {
  if (gamePath !== undefined) return (await import('../setup/load.ts')).loadGameModule(gamePath);
  const listing = games.find(({ id }) => id === game);
  return (await required(listing, 'a game').load()).default;
}

function samplerFor(game: Game, line: string): () => OpenMatch {
  let turn: Turn | undefined;
  let drawn = 0;
  return () => {
    if (!game.sample) throw new Error(`The game ${game.id} has no sample.`);
    // Read anew, since the bot may have changed what it was given.
    const { known, seed }: Turn = (turn ??= JSON.parse(line));
    return new OpenMatch(sampledMatch(game, known, `${seed} sample ${drawn++}`), null);
  };
}

async function run(lines: AsyncIterableIterator<string>): Promise<void> {
  const launch: Launch = JSON.parse((await lines.next()).value);
  botPath = launch.path;
  const [game, { default: decide }] = await Promise.all([
    importGame(launch),
    importBot(launch.path),
  ]);
  if (typeof decide !== 'function') return send(fail({ type: 'noFunction', detail: '' }));
  send(ok(''));
  for await (const line of lines) {
    const input = { ...inputOf(game.id, JSON.parse(line)), sample: samplerFor(game, line) };
    try {
      send(ok(String(await decide(input))));
    } catch (error) {
      reportThrow(error);
    }
  }
  return process.exit();
}

function reportThrow(error: unknown): void {
  send(fail({ type: 'threw', detail: withPlace(error, botPath) }));
}

process.on('uncaughtException', reportThrow);

run(createInterface({ input: channel })[Symbol.asyncIterator]()).catch((error: unknown) =>
  send(fail({ type: 'notLoaded', detail: withPlace(error, botPath) })),
);
