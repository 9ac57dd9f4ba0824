import { waitFor } from 'xstate';
import type { Game } from '../../../machines/core/game.ts';
import { moveFor } from '../../../machines/core/policy.ts';
import { messageOf, present } from '../../../machines/core/result.ts';
import type { ProtocolError, Status } from '../../online/protocol.ts';
import type { RemoteHost } from '../../online/RemoteHost.ts';
import { namesOf } from '../../text/names.ts';
import { printable } from '../../text/printable.ts';
import { refusalAmong, type Bot } from '../bot.ts';
import { Failure } from '../failure.ts';
import { language } from '../language.ts';
import { cliWords } from '../messages/cli.ts';
import { print } from '../output.ts';
import { resultOf } from '../picture.ts';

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

function latestOf({ connection }: RemoteHost): Status {
  return present(connection.getSnapshot().context.status, 'a status');
}

/** Undefined if the game ends first, so that a bot that never answers does not outlast it. */
async function answerOf(host: RemoteHost, bot: Bot, seat: number): Promise<string | undefined> {
  const { seen, legal } = latestOf(host);
  const answered = new AbortController();
  const ending = waitFor(host.connection, ({ context }) => context.status?.over === true, {
    signal: answered.signal,
  });
  try {
    const answer = bot({ seat, seen: present(seen, 'a position'), legal: [...legal] });
    return await Promise.race([answer, ending.then(() => undefined)]);
  } finally {
    answered.abort();
  }
}

async function takeTurn(host: RemoteHost, game: Game, bot: Bot, seat: number): Promise<void> {
  const { legal, version } = latestOf(host);
  // A bot that is written for `simulate` has never been asked how long a game goes on.
  const fallback =
    refusalAmong(game, legal) ?? game.measure?.lengthMoves?.find((move) => legal.includes(move));
  const chosen = await answerOf(host, bot, seat).catch((error: unknown) => {
    if (fallback === undefined) throw new Failure(messageOf(error));
    return fallback;
  });
  if (chosen === undefined) return;

  let move = chosen;
  let refusal = await deliver(host, move, version);
  const isStillDue = (): boolean => latestOf(host).version === version;
  if (refusal && fallback !== undefined && isStillDue()) {
    move = fallback;
    refusal = await deliver(host, move, version);
  }
  if (!refusal) await print([printable(move)]);
  else if (isStillDue()) throw new Failure(cliWords.bot.illegal(move, refusal.message));
}

/** Lets a bot module play until the game is over. It agrees to no takeback. */
export async function playAsBot(host: RemoteHost, game: Game, bot: Bot): Promise<void> {
  const { connection } = host;
  const declineProposal = ({ proposal }: Status): void => {
    if (proposal) void host.ask('decline', { question: proposal.question });
  };
  connection.on('status', ({ status }) => declineProposal(status));
  declineProposal(latestOf(host));

  while (!latestOf(host).over) {
    const status = latestOf(host);
    const { seats, awaited, computers, legal, version } = status;
    const seat = awaited.find((each) => seats.includes(each) && !computers[each]);
    if (seat !== undefined) {
      await takeTurn(host, game, bot, seat);
      continue;
    }
    // A seat that was too slow and sits out has one move, which brings it back.
    const sitsOut = moveFor(game, 'slowPlayer') !== undefined && legal.length > 0;
    if (sitsOut) await deliver(host, legal[0] ?? '', version);
    await waitFor(connection, ({ context }) => context.status !== status);
  }
  const { standing, players } = latestOf(host);
  const names = namesOf(
    players.map((name) => ({ name: name ?? '' })),
    language,
  );
  if (standing) await print(resultOf(game, standing, names));
}
