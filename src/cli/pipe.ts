import { messageOf } from '../../machines/core/result.ts';
import { parseSave } from '../../machines/core/save.ts';
import { localAccess } from '../../machines/host/access.ts';
import { privateHost } from '../../machines/host/host.ts';
import type { Request } from '../../machines/host/protocol.ts';
import { advise } from '../games/advice/advisors.ts';
import type { Kit } from '../games/kit.ts';
import { openFound } from '../games/open.ts';
import { randomSeed } from '../games/seed.ts';
import { monotonicTime } from '../games/time.ts';
import { hintQuestion } from '../table/hint.ts';
import type { Language } from '../text/language.ts';
import { printableJson } from '../text/printable.ts';
import { explain } from '../text/problems.ts';
import { readLines } from './lines.ts';
import { cliWords } from './messages/cli.ts';
import { print } from './output.ts';
import { ProgramLink } from './ProgramLink.ts';
import { statusOf, type Status } from './status.ts';

type Answer = Status | { readonly error: string };

interface Loaded {
  readonly kit: Kit;
  readonly link: ProgramLink;
}

class Session {
  readonly #language: Language;
  #game: Loaded | undefined;

  constructor(language: Language) {
    this.#language = language;
  }

  async answer(input: string | null): Promise<Answer> {
    if (input === null) return this.#refuse(explain({ type: 'fileTooLarge' }, this.#language));
    const line = input.trim();
    if (line.startsWith('{')) return this.#load(line);
    const game = this.#game;
    if (!game) return this.#refuse(cliWords[this.#language].noGame);
    if (/^hint$/i.test(line)) return this.#hint(game);
    return this.#status(
      game,
      /^save$/i.test(line) ? { type: 'save' } : { type: 'play', move: line },
    );
  }

  async #load(line: string): Promise<Answer> {
    const opened = await openFound(parseSave(line, randomSeed()));
    if (!opened.ok) return this.#refuse(opened.problem[this.#language]);
    const { kit, match } = opened.value;
    const connect = privateHost(
      // A program keeps the time itself, and says `flag`.
      {
        match,
        time: monotonicTime,
        ask: (question) => advise(kit.game.id, question),
        clock: 'off',
      },
      localAccess(match, false),
    );
    this.#game?.link.close();
    this.#game = { kit, link: new ProgramLink(connect) };
    return this.#status(this.#game);
  }

  async #hint({ kit, link }: Loaded): Promise<Answer> {
    const sight = await link.answer();
    if (sight.update.standing) return this.#refuse(explain({ type: 'gameOver' }, this.#language));
    try {
      const hint = await advise(kit.game.id, hintQuestion(sight.update, sight.frame));
      return { ...statusOf(kit, sight, this.#language), hint };
    } catch (error) {
      return this.#refuse(cliWords[this.#language].computerFailed(messageOf(error)));
    }
  }

  async #status({ kit, link }: Loaded, request?: Request): Promise<Status> {
    const { reply, ...sight } = await link.answer(request);
    const status = statusOf(kit, sight, this.#language);
    const { computer } = sight.update;
    if (reply?.type === 'saved') return { ...status, save: reply.save };
    if (reply) return { ...status, error: explain(reply.problem, this.#language, kit.words) };
    if (computer.type !== 'failed') return status;
    return { ...status, error: cliWords[this.#language].computerFailed(computer.detail) };
  }

  async #refuse(error: string): Promise<Answer> {
    return this.#game ? { ...(await this.#status(this.#game)), error } : { error };
  }
}

export async function pipe(language: Language): Promise<void> {
  const session = new Session(language);
  for await (const line of readLines(process.stdin)) {
    await print([printableJson(await session.answer(line))]);
  }
}
