import { isComputersMove } from '../../machines/core/people.ts';
import { parseSave } from '../../machines/core/save.ts';
import { openFound, randomSeed, type Opened } from '../games/open.ts';
import type { Language } from '../text/language.ts';
import { printableJson } from '../text/printable.ts';
import { explain } from '../text/problems.ts';
import { messageOf } from './failure.ts';
import { readLines } from './lines.ts';
import { cliWords } from './messages.ts';
import { print } from './output.ts';
import { computerMove, hintFor, statusOf, type Status } from './status.ts';

type Answer = Status | { readonly error: string };

class Session {
  readonly #language: Language;
  #game: Opened | undefined;

  constructor(language: Language) {
    this.#language = language;
  }

  async answer(input: string | null): Promise<Answer> {
    if (input === null) return this.#refuse(explain({ type: 'fileTooLarge' }, this.#language));
    const line = input.trim();
    if (line.startsWith('{')) return this.#load(line);
    const game = this.#game;
    if (!game) return this.#refuse(cliWords[this.#language].noGame);
    if (/^save$/i.test(line)) return { ...this.#status(game), save: game.match.toSave() };
    if (/^hint$/i.test(line)) return this.#hint(game);

    if (isComputersMove(game.match, line)) {
      return this.#refuse(explain({ type: 'computersMove' }, this.#language));
    }
    const logFrom = game.match.log.length;
    const played = game.match.play(line);
    if (!played.ok) return this.#refuse(explain(played.problem, this.#language, game.kit));
    return this.#letComputersMove(game, logFrom);
  }

  async #load(line: string): Promise<Answer> {
    const opened = await openFound(parseSave(line, randomSeed()));
    if (!opened.ok) return this.#refuse(opened.problem[this.#language]);
    this.#game = opened.value;
    return this.#letComputersMove(opened.value, 0);
  }

  async #hint(game: Opened): Promise<Answer> {
    const { toMove } = game.match;
    if (toMove === null) return this.#refuse(explain({ type: 'gameOver' }, this.#language));
    try {
      return { ...this.#status(game), hint: await hintFor(game.match, toMove) };
    } catch (error) {
      return this.#refuse(cliWords[this.#language].computerFailed(messageOf(error)));
    }
  }

  async #letComputersMove(game: Opened, logFrom: number): Promise<Answer> {
    try {
      let move = await computerMove(game.match);
      while (move !== undefined && game.match.play(move).ok) move = await computerMove(game.match);
      return this.#status(game, logFrom);
    } catch (failure) {
      const error = cliWords[this.#language].computerFailed(messageOf(failure));
      return { ...this.#status(game, logFrom), error };
    }
  }

  #status(game: Opened, logFrom = game.match.log.length): Status {
    return statusOf(game, logFrom, this.#language);
  }

  #refuse(error: string): Answer {
    return this.#game ? { ...this.#status(this.#game), error } : { error };
  }
}

export async function pipe(language: Language): Promise<void> {
  const session = new Session(language);
  for await (const line of readLines(process.stdin)) {
    await print([printableJson(await session.answer(line))]);
  }
}
