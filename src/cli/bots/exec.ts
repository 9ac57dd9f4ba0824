import { excerpt } from '../../../machines/core/limits.ts';
import { SECOND_MS } from '../../../machines/core/units.ts';
import { Subprocess } from '../io/Subprocess.ts';
import { botWords as words } from '../messages/bots.ts';
import { Foul, Late, lineOrFoul, type BotOptions, type Driver } from './driver.ts';
import { inputOf } from './input.ts';

const USUAL_STARTUP_SECONDS = 1;

/** A program that reads one line of JSON a decision, and prints its move. */
export function startProgram(command: readonly string[], options: BotOptions): Driver {
  const { game, echoes, startupSeconds = USUAL_STARTUP_SECONDS } = options;
  const program = new Subprocess(command, { echoes });
  let isFirst = true;
  return {
    program,
    prepare: () => Promise.resolve(),
    async ask(turn) {
      // It would be taken for the answer, and might even be legal.
      if (program.unasked !== undefined) throw new Foul(words.unasked(excerpt(program.unasked)));
      const line = JSON.stringify(inputOf(game.id, turn));
      const extraMs = isFirst ? startupSeconds * SECOND_MS : 0;
      const answer = await program.ask(line, turn.limitMs + extraMs);
      if (isFirst && !answer.ok && answer.problem.type === 'silent')
        throw new Late(`${words.late(answer.problem.ms / SECOND_MS)} ${words.neverAnswered}`);
      isFirst = false;
      return lineOrFoul(answer);
    },
  };
}
