import { createActor, waitFor } from 'xstate';
import type { Ask } from '../../../machines/core/advisor.ts';
import { advise } from '../../advice/advisors.ts';
import { urlOfRoute, readLink, type Address } from '../../online/links.ts';
import { errorOf } from '../../online/logic.ts';
import { tableRoutes } from '../../online/routes.ts';
import { socketsTo } from '../../online/socket.ts';
import type { Device } from '../../online/visit/device.ts';
import { hostOf, statusOf, type VisitInput } from '../../online/visit/logic.ts';
import { visitMachine, type VisitSnapshot } from '../../online/visit/machine.ts';
import { monotonicTime } from '../../table/time.ts';
import { serverWords } from '../../text/messages/online.ts';
import { typedName } from '../../text/names.ts';
import { EXIT, Failure, WrongCall } from '../failure.ts';
import { print } from '../io/output.ts';
import { joinWords as words } from '../messages/join.ts';
import { language } from '../messages/language.ts';
import { Keyboard } from '../play/Keyboard.ts';
import { TerminalTable } from '../play/TerminalTable.ts';
import { gameNamed, loadOption } from '../setup/load.ts';
import type { SetupOptions } from '../setup/newGame.ts';
import { playAsBot } from './botPlayer.ts';
import { ChosenBot } from './ChosenBot.ts';
import { remoteCommands } from './commands.ts';
import { gameAt, invitationTo } from './invitation.ts';
import { tellNews } from './news.ts';
import { openTable, reasonOf, seatsAt, type Seats } from './seating.ts';

interface JoinOptions extends SetupOptions {
  readonly name?: string;
  readonly bot?: string;
  readonly timeout?: number;
  readonly wait?: boolean;
  /** The game of a table to open. */
  readonly new?: string;
}

interface Player {
  readonly chosen?: ChosenBot;
  readonly keyboard?: Keyboard;
  readonly waitsForSeat?: boolean;
}
type Start = Omit<VisitInput, 'device'> & { readonly server: string; readonly seats: Seats };

function isLate(state: VisitSnapshot): boolean {
  return state.matches({ attending: 'inGame' }) && !state.context.token;
}

/** Why a terminal gives up where a browser would show a screen or go on watching. */
function deadEndIn(state: VisitSnapshot, { keyboard, waitsForSeat }: Player): string | undefined {
  const { status, error } = state.context;
  if (state.matches('cancelled')) return words.cancelled;
  if (state.matches('turnedAway')) return reasonOf(error);
  if (state.matches('unseated') && status) return words.seatLost;
  if (waitsForSeat || !isLate(state)) return undefined;
  const { tableFull } = serverWords[language];
  return keyboard ? `${tableFull} ${words.mayWait}` : tableFull;
}

function needsPlayer(state: VisitSnapshot): boolean {
  return (
    isLate(state) ||
    state.matches({ attending: { invited: 'reading' } }) ||
    state.matches({ attending: { inGame: 'playing' } }) ||
    state.matches({ attending: { inGame: { over: 'betweenGames' } } })
  );
}

async function askName({ keyboard, chosen }: Player, signal?: AbortSignal): Promise<string> {
  const usual = keyboard ? words.guest : 'Bot';
  const typed = keyboard?.isLive ? await keyboard.ask(words.askName(usual), signal) : chosen?.name;
  return typedName(typed ?? '') || usual;
}

/** Plays one game. False if the player is done, and true if the visit goes on elsewhere. */
async function play({ context }: VisitSnapshot, { chosen, keyboard }: Player): Promise<boolean> {
  const host = hostOf(context);
  const game = await gameAt(statusOf(context));
  const ask: Ask = (question) => advise(game.id, question);
  const input = { connect: host.connect, ask, time: monotonicTime };
  const isGone = (): boolean => host.connection.getSnapshot().status !== 'active';
  try {
    if (chosen) await playAsBot(host, game, await chosen.readyFor(game));
    else if (keyboard) await new TerminalTable(input, game, keyboard, remoteCommands(host)).run();
  } catch (error) {
    if (!isGone()) throw error;
  }
  return isGone() || host.connection.getSnapshot().context.status?.next !== undefined;
}

/** Runs the visit until the player is done, or it can lead nowhere. Returns its last state. */
async function runVisit(
  { server, seats, ...start }: Start,
  player: Player,
): Promise<VisitSnapshot> {
  const failed = new AbortController();
  const signal = AbortSignal.any([failed.signal, player.keyboard?.left ?? failed.signal]);
  function giveUp(reason: string | undefined): void {
    if (reason === undefined) return;
    failed.abort(new Failure(reason));
    visit.stop();
  }
  let wasReached = false;
  const device: Device = {
    ...seats,
    waitsForSeat: player.waitsForSeat,
    settings: () => ({ openSocket: socketsTo(server), lang: language }),
    watch(connection) {
      tellNews(connection);
      connection.subscribe((state) => {
        wasReached ||= Boolean(state.context.status ?? state.context.error);
        if (!wasReached && state.matches('offline')) giveUp(reasonOf(null));
      });
    },
  };
  const inTerminal = visitMachine.provide({
    actions: { tellRefusal: ({ event }) => giveUp(reasonOf(errorOf(event))) },
  });
  const visit = createActor(inTerminal, { input: { ...start, device } });
  visit.subscribe((state) => giveUp(deadEndIn(state, player)));
  visit.start();
  try {
    for (;;) {
      const state = await waitFor(visit, needsPlayer, { signal });
      const isInvited = state.matches({ attending: 'invited' });
      if (isInvited) {
        // A bot that cannot play takes no seat.
        await player.chosen?.readyFor(await gameAt(statusOf(state.context)));
        await print(await invitationTo(statusOf(state.context)));
      }
      if (isInvited || isLate(state)) {
        const name = seats.name ?? (await askName(player, signal));
        if (!signal.aborted) visit.send({ type: 'join', name });
      } else if (!(await play(state, player))) break;
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    visit.stop();
  }
  failed.signal.throwIfAborted();
  return visit.getSnapshot();
}

/** The table that the arguments name or open, and the token to try there first. */
async function startOf(
  { server, table, token }: Address,
  options: JoinOptions,
  player: Player,
): Promise<Start> {
  if (options.new !== undefined) {
    await player.chosen?.readyFor(await gameNamed(options.new));
    const ownName = async (): Promise<string> => options.name ?? askName(player);
    const seat = await openTable(server, options.new, options, ownName);
    return { ...seat, seats: await seatsAt(server, seat.table, seat.name) };
  }
  if (options.seats ?? options.option) throw new WrongCall(words.onlyNewTables);
  if (!table) throw new Failure(words.notALink);
  const seats = await seatsAt(server, table, options.name);
  if (token) return { server, seats, table, token, link: { replacesSeat: false } };
  return { server, seats, table, token: await seats.findToken(table, false) };
}

export async function join(link: string, options: JoinOptions): Promise<void> {
  const address = readLink(link);
  if (!address) throw new Failure(words.notALink);
  const { bot, timeout, wait } = options;
  if (wait && bot !== undefined) throw new WrongCall(words.botsDoNotWait);
  const player: Player =
    bot === undefined
      ? { keyboard: new Keyboard(), waitsForSeat: wait }
      : { chosen: new ChosenBot(bot, timeout) };
  try {
    const { table, token, status } = (
      await runVisit(await startOf(address, options, player), player)
    ).context;
    const invitation = urlOfRoute(address.server, tableRoutes.invitation(table));
    if (token && !status?.over) await print([words.goOn(invitation) + loadOption(status?.game)]);
    if (player.keyboard?.wasInterrupted) process.exitCode = EXIT.interrupted;
  } finally {
    player.keyboard?.close();
    player.chosen?.stop();
  }
}
