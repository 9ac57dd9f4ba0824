import type { Ask } from '../../../machines/core/advisor.ts';
import type { Game } from '../../../machines/core/game.ts';
import { messageOf } from '../../../machines/core/result.ts';
import { localAccess } from '../../../machines/host/access.ts';
import { privateHost } from '../../../machines/host/host.ts';
import type { Request } from '../../../machines/host/protocol.ts';
import { advise } from '../../advice/advisors.ts';
import { openText } from '../../catalog/open.ts';
import { hintQuestion } from '../../table/hint.ts';
import { monotonicTime } from '../../table/time.ts';
import { printableJson } from '../../text/printable.ts';
import { explain } from '../../text/problems.ts';
import { statusOf, type StatusLine } from '../display/status.ts';
import { readLines } from '../io/lines.ts';
import { print } from '../io/output.ts';
import { cliWords } from '../messages/cli.ts';
import { language } from '../messages/language.ts';
import { ProgramLink } from './ProgramLink.ts';

type Answer = StatusLine | { readonly error: string };

interface Loaded {
  readonly game: Game;
  readonly link: ProgramLink;
}

class Session {
  #loaded: Loaded | undefined;

  async answer(input: string | null): Promise<Answer> {
    if (input === null) return this.#refuse(explain({ type: 'fileTooLarge' }, language));
    const line = input.trim();
    if (line.startsWith('{')) return this.#load(line);
    const loaded = this.#loaded;
    if (!loaded) return this.#refuse(cliWords.noGame);
    if (/^hint$/i.test(line)) return this.#hint(loaded);
    if (/^save$/i.test(line)) return this.#status(loaded, { type: 'save' });
    return this.#status(loaded, { type: 'play', move: line });
  }

  async #load(line: string): Promise<Answer> {
    const opened = await openText(line);
    if (!opened.ok) return this.#refuse(opened.problem[language]);
    const { match } = opened.value;
    const { game } = match;
    const ask: Ask = (question) => advise(game.id, question);
    // A program keeps the time itself, and says `flag`.
    const host = { match, time: monotonicTime, ask, clock: 'off' } as const;
    const connect = privateHost(host, localAccess(match, false));
    this.#loaded?.link.close();
    this.#loaded = { game, link: new ProgramLink(connect) };
    return this.#status(this.#loaded);
  }

  async #hint({ game, link }: Loaded): Promise<Answer> {
    const sight = await link.answer();
    if (sight.update.standing) return this.#refuse(explain({ type: 'gameOver' }, language));
    try {
      const hint = await advise(game.id, hintQuestion(sight.update, sight.frame, link.log));
      return { ...statusOf(game, sight, language), hint };
    } catch (error) {
      return this.#refuse(cliWords.computerFailed(messageOf(error)));
    }
  }

  async #status({ game, link }: Loaded, request?: Request): Promise<StatusLine> {
    const { reply, ...sight } = await link.answer(request);
    const status = statusOf(game, sight, language);
    const { computer } = sight.update;
    if (reply?.type === 'saved') return { ...status, save: reply.save };
    if (reply) return { ...status, error: explain(reply.problem, language, game) };
    if (computer.type !== 'failed') return status;
    return { ...status, error: cliWords.computerFailed(computer.detail) };
  }

  async #refuse(error: string): Promise<Answer> {
    return this.#loaded ? { ...(await this.#status(this.#loaded)), error } : { error };
  }
}

export async function pipe(): Promise<void> {
  const session = new Session();
  for await (const line of readLines(process.stdin)) {
    await print([printableJson(await session.answer(line))]);
  }
}
