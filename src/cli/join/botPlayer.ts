import { waitFor } from 'xstate';
import { messageOf, present } from '../../../machines/core/result.ts';
import type { Kit } from '../../games/kit.ts';
import type { RemoteHost } from '../../online/RemoteHost.ts';
import type { ProtocolError, Status } from '../../online/protocol.ts';
import type { Language } from '../../text/language.ts';
import { namesOf, verdictOf } from '../../text/names.ts';
import { printable } from '../../text/printable.ts';
import type { Bot } from '../bot.ts';
import { Failure } from '../failure.ts';
import { cliWords } from '../messages/cli.ts';
import { print } from '../output.ts';

/** Resolves with the refusal, if the move is not made. */
async function deliver(
  { connection }: RemoteHost,
  move: string,
  version: number,
): Promise<ProtocolError | undefined> {
  let refusal: ProtocolError | undefined;
  const listening = connection.on('refused', ({ error }) => (refusal = error));
  connection.send({ type: 'play', move, version });
  await waitFor(connection, ({ context }) => context.pending === null);
  listening.unsubscribe();
  return refusal;
}

/** Lets a bot module play until the game is over. It agrees to no takeback. */
export async function playAsBot(
  host: RemoteHost,
  kit: Kit,
  bot: Bot,
  language: Language,
): Promise<void> {
  const { connection } = host;
  const latest = (): Status => present(connection.getSnapshot().context.status, 'a status');
  connection.on('status', ({ status }) => status.proposal && void host.ask('decline', {}));

  while (!latest().over) {
    const status = latest();
    const { seats, awaited, seen, legal, version } = status;
    const seat = awaited.find((each) => seats.includes(each));
    // A seat that was too slow and sits out has one move, which brings it back.
    const sitsOut = kit.game.sitOut !== undefined && legal.length > 0;
    if (seat === undefined) {
      if (sitsOut) await deliver(host, legal[0] ?? '', version);
      await waitFor(connection, ({ context }) => context.status !== status);
      continue;
    }
    // A bot from `simulate` has never been asked how long a game goes on.
    const playsOn = kit.lengthMoves?.find((move) => legal.includes(move));
    const chosen = await bot({ seat, seen: present(seen, 'a position'), legal }).catch(
      (error: unknown) => {
        if (playsOn === undefined) throw new Failure(messageOf(error));
        return playsOn;
      },
    );
    const move = playsOn === undefined || legal.includes(chosen) ? chosen : playsOn;
    const refusal = await deliver(host, move, version);
    if (!refusal) await print([printable(move)]);
    else if (latest().version === version)
      throw new Failure(cliWords[language].bot.illegal(move, refusal.message));
  }
  const { standing, players } = latest();
  const names = namesOf(
    players.map((name) => ({ name: name ?? '' })),
    language,
  );
  if (standing) await print([verdictOf(standing, names, language)]);
}
