import { builtPath } from '../io/folders.ts';
import { Subprocess } from '../io/Subprocess.ts';
import { botWords as words } from '../messages/bots.ts';
import { modulePathOf } from '../setup/load.ts';
import { Foul, lineOrFoul, READY_MS, type BotOptions, type Driver } from './driver.ts';
import type { Launch, RunnerReply } from './runner.ts';

function moveIn(line: string): string {
  const reply: RunnerReply = JSON.parse(line);
  if (reply.ok) return reply.value;
  const { type, detail } = reply.problem;
  throw new Foul(words[type](detail));
}

/** A module runs in a process of its own, which never holds the match and can be ended at any time. */
export function startModule(path: string, { game, echoes }: BotOptions): Driver {
  const command = [process.execPath, builtPath('bot-runner.js')];
  const program = new Subprocess(command, { echoes, hasSideChannel: true });
  const launch: Launch = { path, game: game.id, gamePath: modulePathOf(game.id) };
  const loading = program.ask(JSON.stringify(launch), READY_MS);
  return {
    program,
    prepare: async () => void moveIn(lineOrFoul(await loading)),
    ask: async (turn) => moveIn(lineOrFoul(await program.ask(JSON.stringify(turn), turn.limitMs))),
  };
}
