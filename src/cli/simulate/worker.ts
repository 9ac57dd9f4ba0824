import { basename } from 'node:path';
import { parentPort } from 'node:worker_threads';
import { waitFor } from 'xstate';
import type { Advice, Question } from '../../../machines/core/advisor.ts';
import { excerpt } from '../../../machines/core/limits.ts';
import { logOf, toSave, type Match } from '../../../machines/core/match.ts';
import { sharesOfWin } from '../../../machines/core/measure.ts';
import { isOver } from '../../../machines/core/moment.ts';
import { readMove } from '../../../machines/core/readMove.ts';
import { fail, ok, present, type Result } from '../../../machines/core/result.ts';
import { standingOf } from '../../../machines/core/standing.ts';
import { createHost } from '../../../machines/host/host.ts';
import { advise } from '../../advice/advisors.ts';
import { monotonicTime } from '../../table/time.ts';
import { explain } from '../../text/problems.ts';
import { loadBot, refusalAmong, turnOf, type Bot } from '../bot.ts';
import { inheritGames } from '../load.ts';
import { cliWords } from '../messages/cli.ts';
import { newGame } from '../newGame.ts';
import type { Deal, Decision, Foul, Heartbeat, Share } from './task.ts';

// What a bot prints must not end up in the result.
process.stdout.write = process.stderr.write.bind(process.stderr);

await inheritGames();

/** In the game that is shown, a bot module's seat is a person's, so that `pipe` stops there. */
function decisionAt(match: Match, deal: Deal, seating: readonly number[], seat: number): Decision {
  const players = match.setup.players.map((player, place) => {
    const entrant = deal.entrants[seating[place] ?? 0];
    return entrant && 'path' in entrant ? { name: excerpt(basename(entrant.path)) } : player;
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
    const bot = await loadBot(path, deal.language);
    return { move: await answerOf(bot, question, match), values: {} };
  } finally {
    signal({ deal: deal.number, deciding: null });
  }
}

/** Plays one game on the host, and adds to each entrant's share. */
async function playGame(
  deal: Deal,
  seating: readonly number[],
  shares: Share[],
): Promise<Foul | null> {
  const { seed, language } = deal;
  const seated = seating.map((index) => present(deal.entrants[index], 'an entrant'));
  const players = seated.map((entrant) => ({
    name: '',
    bot: 'level' in entrant ? entrant.level : 'easy',
  }));
  const { match: start } = await newGame(deal.game, players, seed, language);
  const { game } = start;
  const shareOf = (seat: number): Share => present(shares[seating[seat] ?? 0], 'a share');
  const matchNow = (): Match => host.getSnapshot().context.match;
  let latest: { seat: number; move?: string } = { seat: 0 };

  async function ask(question: Question): Promise<Advice> {
    const { seat, legal } = question;
    const entrant = present(seated[seat], 'an entrant');
    const isAboutLength = legal.every(({ type }) => game.measure?.lengthMoves?.includes(type));
    const since = performance.now();
    latest = { seat };
    const advice = await ('path' in entrant && !isAboutLength
      ? askBot(entrant.path, question, matchNow(), deal, seating)
      : advise(game.id, question));
    latest = { seat, move: advice.move };
    shareOf(seat).decisions++;
    shareOf(seat).ms += performance.now() - since;
    return advice;
  }

  const host = createHost({ match: start, time: monotonicTime, ask, clock: 'off' });
  const { context } = await waitFor(
    host.start(),
    (state) => isOver(state.context.match) || state.matches({ computers: 'failed' }),
  );
  host.stop();
  const { match, failure } = context;
  if (isOver(match)) {
    const standing = standingOf(match);
    const finished = { setup: match.setup, log: logOf(match), standing };
    const results = game.measure?.results(finished) ?? sharesOfWin(standing);
    for (const [seat, result] of results.entries()) {
      shareOf(seat).score += result / deal.seatings.length;
    }
    return null;
  }

  const { seat, move } = latest;
  const read = move === undefined ? undefined : readMove(match, { seats: [seat] }, move);
  const reason =
    read?.ok === false
      ? cliWords[language].bot.illegal(excerpt(move ?? ''), explain(read.problem, language, game))
      : failure;
  return { ...decisionAt(match, deal, seating, seat), reason };
}

export default async function playDeal(deal: Deal): Promise<Result<Share[], Foul>> {
  const shares = deal.entrants.map((): Share => ({ score: 0, decisions: 0, ms: 0 }));
  for (const seating of deal.seatings) {
    const foul = await playGame(deal, seating, shares);
    if (foul) return fail(foul);
  }
  return ok(shares);
}
