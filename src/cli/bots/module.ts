import { builtPath } from '../io/folders.ts';
import { Subprocess } from '../io/Subprocess.ts';
import { botWords as words } from '../messages/bots.ts';
import { loadedModules } from '../setup/load.ts';
import { Foul, lineOf, READY_MS, type Conditions, type Driver } from './driver.ts';
import type { Launch, Reply } from './runner.ts';

function moveIn(line: string): string {
  const reply: Reply = JSON.parse(line);
  if (reply.ok) return reply.value;
  const { type, detail } = reply.problem;
  throw new Foul(words[type](detail));
}

/** A module runs in a process of its own, which never holds the match and can be ended at any time. */
export function startModule(path: string, { game, echoes }: Conditions): Driver {
  const command = [process.execPath, builtPath('bot-runner.js')];
  const program = new Subprocess(command, { echoes, hasSideChannel: true });
  const [gamePath] = [...loadedModules()].find(([, loaded]) => loaded.id === game.id) ?? [];
  const launch: Launch = { path, game: game.id, gamePath };
  const loading = program.ask(JSON.stringify(launch), READY_MS);
  return {
    program,
    prepare: async () => void moveIn(lineOf(await loading)),
    ask: async (turn) => moveIn(lineOf(await program.ask(JSON.stringify(turn), turn.limitMs))),
  };
}
