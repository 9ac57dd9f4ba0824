import { gameIds } from '../../catalog/list.ts';
import { openSave } from '../../catalog/open.ts';
import type { Status } from '../../online/protocol.ts';
import type { RemoteHost } from '../../online/RemoteHost.ts';
import type { Outcome } from '../../online/socket.ts';
import { Failure } from '../failure.ts';
import { complain, print } from '../io/output.ts';
import { joinWords as words } from '../messages/join.ts';
import { language } from '../messages/language.ts';
import { SaveFile } from '../play/SaveFile.ts';
import type { TableCommands } from '../play/TerminalTable.ts';
import { answerOrFail, reasonOf } from './seating.ts';

const YES = ['yes', 'ja'];
const NO = ['no', 'nein'];

/** The commands of a table on a server. */
export function remoteCommands(host: RemoteHost): TableCommands {
  const closing = new AbortController();
  // A connection that has ended already would not say so again.
  if (host.connection.getSnapshot().status !== 'active') closing.abort();
  host.connection.subscribe({ complete: () => closing.abort() });

  const statusNow = (): Status | null => host.connection.getSnapshot().context.status;

  function requestFor(
    command: string,
  ): Promise<Outcome<'propose' | 'decline' | 'leave' | 'dismiss'>> | undefined {
    const { proposal, over } = statusNow() ?? {};
    const question = proposal?.question;
    const [, game] = /^next +(.+)$/.exec(command) ?? [];
    if (over && game) return host.ask('propose', { what: 'next', game, setup: {} });
    if (command === 'takeback' || command === 'rematch')
      return host.ask('propose', { what: command });
    if (proposal && YES.includes(command))
      return host.ask('propose', { what: proposal.what, question });
    if (proposal && NO.includes(command)) return host.ask('decline', { question });
    if (command === 'dismiss') return host.ask('dismiss', {});
    return command === 'giveup' ? host.ask('leave', {}) : undefined;
  }

  return {
    help: words.commands,
    afterEnd: words.afterEnd,
    closed: closing.signal,
    allowsHints: () => statusNow()?.hints === true,
    async handle(command) {
      if (command === 'next' && statusNow()?.over) {
        await complain(words.nextWhat(gameIds().join(', ')));
        return true;
      }
      const outcome = await requestFor(command);
      if (!outcome) return false;
      if (!outcome.ok) await complain(reasonOf(outcome.problem));
      else if (statusNow()?.proposal)
        await print([NO.includes(command) ? words.stayingOut : words.asked]);
      return true;
    },
    async saveAs(path) {
      const { save } = answerOrFail<'save'>(await host.ask('save', {}));
      const opened = await openSave(save);
      if (!opened.ok) throw new Failure(opened.problem[language]);
      await new SaveFile(opened.value).saveAs(save, path);
    },
  };
}
