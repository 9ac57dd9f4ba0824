import { basename } from 'node:path';
import { parentPort } from 'node:worker_threads';
import { waitFor } from 'xstate';
import type { Advice, Question } from '../../../machines/core/advisor.ts';
import { blame, demand, GameFault } from '../../../machines/core/faults.ts';
import { excerpt, MAX_MOVES } from '../../../machines/core/limits.ts';
import { logOf, toSave, type Match } from '../../../machines/core/match.ts';
import { awaitedOf, isOver } from '../../../machines/core/moment.ts';
import { assertPlayable } from '../../../machines/core/playable.ts';
import { readMove } from '../../../machines/core/readMove.ts';
import { fail, messageOf, ok, present } from '../../../machines/core/result.ts';
import { LEVELS } from '../../../machines/core/schema.ts';
import { standingOf } from '../../../machines/core/standing.ts';
import { createHost } from '../../../machines/host/host.ts';
import { advise } from '../../advice/advisors.ts';
import { measureOf } from '../../advice/measures.ts';
import { loadGame } from '../../catalog/list.ts';
import { monotonicTime } from '../../table/time.ts';
import { explain } from '../../text/problems.ts';
import { loadBot, refusalAmong, turnOf, type Bot } from '../bot.ts';
import { language } from '../language.ts';
import { inheritGames } from '../load.ts';
import { cliWords } from '../messages/cli.ts';
import { newGame } from '../newGame.ts';
import type { Deal, Decision, Fault, Foul, Heartbeat, Outcome, Share } from './task.ts';

// What a bot prints must not end up in the result.
process.stdout.write = process.stderr.write.bind(process.stderr);

await inheritGames();

/** In the game that is shown, a bot module's seat is a person's, so that `pipe` stops there. */
function decisionAt(match: Match, deal: Deal, seating: readonly number[], seat: number): Decision {
  const players = match.setup.players.map((player, place) => {
    const entrant = deal.entrants[seating[place] ?? 0];
    if (!entrant || !('path' in entrant)) return player;
    return { ...player, name: excerpt(basename(entrant.path)), bot: undefined };
  });
  const save = { ...toSave(match), setup: { ...match.setup, players } };
  return { entrant: seating[seat] ?? 0, save };
}

async function answerOf(bot: Bot, question: Question, match: Match): Promise<string> {
  const turn = turnOf(question);
  const refusal = refusalAmong(match.game, turn.legal);
  if (refusal === undefined) return bot(turn);
  const move = await bot(turn).catch(() => refusal);
  return readMove(match, { seats: [question.seat] }, move).ok ? move : refusal;
}

async function askBot(
  path: string,
  question: Question,
  match: Match,
  deal: Deal,
  seating: readonly number[],
): Promise<Advice> {
  const signal = (heartbeat: Heartbeat): void => parentPort?.postMessage(heartbeat);
  signal({ deal: deal.number, deciding: decisionAt(match, deal, seating, question.seat) });
  try {
    const bot = await loadBot(path);
    return { move: await answerOf(bot, question, match), values: {} };
  } finally {
    signal({ deal: deal.number, deciding: null });
  }
}

function resultsOf(match: Match): readonly number[] {
  const { game, setup } = match;
  const { length } = setup.players;
  const finished = { setup, log: logOf(match), standing: standingOf(match) };
  const results = blame(game, 'measure.results', () => measureOf(game, length).results(finished));
  const isPerSeat = results?.length === length && results.every(Number.isFinite);
  demand(isPerSeat, game, 'measure.results', 'return a number for each seat', results);
  return results;
}

/** Plays one game on the host, and adds to each entrant's share. */
async function playGame(
  deal: Deal,
  seating: readonly number[],
  shares: Share[],
): Promise<Foul | Fault | null> {
  const game = await loadGame(deal.game);
  const seated = seating.map((index) => present(deal.entrants[index], 'an entrant'));
  const players = seated.map((entrant) => ({
    name: '',
    bot: 'level' in entrant ? entrant.level : (game.levels ?? LEVELS)[0],
  }));
  const { match: start } = await newGame(game, players, deal);
  const shareOf = (seat: number): Share => present(shares[seating[seat] ?? 0], 'a share');
  const matchNow = (): Match => host.getSnapshot().context.match;
  let foul: Foul | undefined;

  async function decide(question: Question): Promise<Advice> {
    const { seat, legal } = question;
    const entrant = present(seated[seat], 'an entrant');
    const isAboutLength = legal.every(({ type }) => game.measure?.lengthMoves?.includes(type));
    if ('level' in entrant || isAboutLength) return advise(game.id, question);
    const advice = await askBot(entrant.path, question, matchNow(), deal, seating);
    const read = readMove(matchNow(), { seats: [seat] }, advice.move);
    if (read.ok) return advice;
    const why = explain(read.problem, language, game);
    throw new Error(cliWords.bot.illegal(excerpt(advice.move), why));
  }

  async function ask(question: Question): Promise<Advice> {
    const { seat, legal } = question;
    assertPlayable(matchNow());
    if (legal.length === 0)
      throw new GameFault(game, `seat ${seat} is awaited, with no legal move.`);
    const since = performance.now();
    const advice = await decide(question).catch((error: unknown) => {
      foul = { ...decisionAt(matchNow(), deal, seating, seat), reason: messageOf(error) };
      throw error;
    });
    shareOf(seat).decisions++;
    shareOf(seat).ms += performance.now() - since;
    return advice;
  }

  const host = createHost({ match: start, time: monotonicTime, ask, clock: 'off' });
  const { context } = await waitFor(host.start(), (state) => {
    const { match } = state.context;
    const isEndless = match.version >= MAX_MOVES;
    return isEndless || awaitedOf(match).length === 0 || state.matches({ computers: 'failed' });
  });
  host.stop();
  const { match, failure } = context;
  if (foul) return foul;
  if (failure) return { fault: failure };
  assertPlayable(match);
  if (!isOver(match))
    throw new GameFault(game, `it has not ended, and cannot go on after ${match.version} moves.`);
  for (const [seat, result] of resultsOf(match).entries())
    shareOf(seat).score += result / deal.seatings.length;
  return null;
}

export default async function playDeal(deal: Deal): Promise<Outcome> {
  const shares = deal.entrants.map((): Share => ({ score: 0, decisions: 0, ms: 0 }));
  for (const seating of deal.seatings) {
    const foul = await playGame(deal, seating, shares).catch((error: unknown) => {
      // An error loses its class on the way out of a thread.
      if (error instanceof GameFault) return { fault: error.message };
      throw error;
    });
    if (foul) return fail(foul);
  }
  return ok(shares);
}
