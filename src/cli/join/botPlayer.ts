import { waitFor } from 'xstate';
import type { Game } from '../../../machines/core/game.ts';
import { moveFor } from '../../../machines/core/policy.ts';
import type { Level } from '../../../machines/core/schema.ts';
import type { Seat } from '../../../machines/core/types.ts';
import { SECOND_MS } from '../../../machines/core/units.ts';
import { MOVES_AHEAD } from '../../../machines/host/clock.ts';
import { advise } from '../../advice/advisors.ts';
import type { ProtocolError, Status } from '../../online/protocol.ts';
import type { RemoteHost } from '../../online/RemoteHost.ts';
import { namesOf } from '../../text/names.ts';
import { printable } from '../../text/printable.ts';
import type { Bot, Referee } from '../bots/Bot.ts';
import { timesFor } from '../bots/driver.ts';
import { resultOf } from '../display/picture.ts';
import { Failure } from '../failure.ts';
import { print } from '../io/output.ts';
import { cliWords } from '../messages/cli.ts';
import { language } from '../messages/language.ts';
import { currentStatus, questionAt } from './question.ts';

/** Who plays the seat. `timeout` is in seconds. */
export type Computer = { readonly level: Level } | { readonly bot: Bot; readonly timeout?: number };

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

/** Prints the move once it is made. A refusal counts only while the position is the same. */
function refereeAt(host: RemoteHost, version: number): Referee {
  return async (move) => {
    const refusal = await deliver(host, move, version);
    if (!refusal) await print([printable(move)]);
    return currentStatus(host).version === version ? refusal?.message : undefined;
  };
}

async function decide(
  host: RemoteHost,
  game: Game,
  computer: Computer,
  seat: Seat,
  signal: AbortSignal,
): Promise<void> {
  const { version, clocks, deadline } = currentStatus(host);
  const question = await questionAt(host, seat);
  const referee = refereeAt(host, version);
  const clockMs = clocks?.[seat] ?? (deadline?.seats.includes(seat) ? deadline.leftMs : undefined);
  if ('bot' in computer) {
    const { bot, timeout = Infinity } = computer;
    const { legal, seed, ...known } = question;
    // The server does not tell the increment.
    const clock = clocks && { left: clocks, incrementMs: 0 };
    const times = timesFor(timeout * SECOND_MS, clockMs);
    const turn = { known, legal: legal.map(({ text }) => text), seed, clock, ...times };
    await bot.decide(turn, referee, signal);
  } else {
    const limitMs = clockMs === undefined ? undefined : clockMs / MOVES_AHEAD;
    const { move } = await advise(
      game.id,
      { ...question, purpose: computer.level, limitMs },
      signal,
    );
    const why = await referee(move);
    if (why !== undefined) throw new Failure(cliWords.computerFailed(why));
  }
}

/** It ends with the game, so that a bot that never answers does not outlast that. */
async function takeTurn(
  host: RemoteHost,
  game: Game,
  computer: Computer,
  seat: Seat,
): Promise<void> {
  const { connection } = host;
  const done = new AbortController();
  const { signal } = done;
  // Its own last move is still to be printed.
  const ending = waitFor(
    connection,
    ({ context }) => context.status?.over === true && context.pending === null,
    { signal },
  );
  try {
    await Promise.race([decide(host, game, computer, seat, signal), ending]);
  } finally {
    done.abort();
  }
}

/** Lets a level or a bot play until the game is over. It agrees to no takeback. */
export async function playAsBot(host: RemoteHost, game: Game, computer: Computer): Promise<void> {
  const { connection } = host;
  const declineProposal = ({ proposal }: Status): void => {
    if (proposal) void host.ask('decline', { question: proposal.question });
  };
  connection.on('status', ({ status }) => declineProposal(status));
  declineProposal(currentStatus(host));

  while (!currentStatus(host).over) {
    const status = currentStatus(host);
    const { seats, awaited, computers, legal, version } = status;
    const seat = awaited.find((each) => seats.includes(each) && !computers[each]);
    if (seat !== undefined && host.known?.update.cover?.isCovered) {
      await host.ask('cover', { covered: false });
    } else if (seat !== undefined) {
      await takeTurn(host, game, computer, seat);
      continue;
    }
    // A seat that was too slow and sits out has one move, which brings it back.
    const sitsOut = moveFor(game, 'slowPlayer') !== undefined && legal.length > 0;
    if (sitsOut) await deliver(host, legal[0] ?? '', version);
    await waitFor(connection, ({ context }) => context.status !== status);
  }
  const { standing, players } = currentStatus(host);
  const names = namesOf(
    players.map((name) => ({ name: name ?? '' })),
    language,
  );
  if (standing) await print(resultOf(game, standing, names));
}
