import { blame, demand, GameFault } from '../../../machines/core/faults.ts';
import { knowledgeOf } from '../../../machines/core/knowledge.ts';
import { logOf, play, type Match } from '../../../machines/core/match.ts';
import { isOver } from '../../../machines/core/moment.ts';
import { formatMove } from '../../../machines/core/notation.ts';
import { assertPlayable } from '../../../machines/core/playable.ts';
import { moveFor } from '../../../machines/core/policy.ts';
import type { Question } from '../../../machines/core/question.ts';
import { readMove } from '../../../machines/core/readMove.ts';
import { required } from '../../../machines/core/result.ts';
import { ranksBy, standingOf } from '../../../machines/core/standing.ts';
import type { Seat } from '../../../machines/core/types.ts';
import { SECOND_MS } from '../../../machines/core/units.ts';
import { questionOf } from '../../../machines/host/computer.ts';
import { advise } from '../../advice/advisors.ts';
import { measureOf } from '../../advice/measures.ts';
import type { Bot } from '../bots/Bot.ts';
import { Foul, timesFor } from '../bots/driver.ts';
import { setsGameLength, refereeOf } from '../bots/referee.ts';
import { botWords } from '../messages/bots.ts';
import type { Contest, SeatResult } from './schedule.ts';

/** What is noted of a seat while its game runs. */
type SeatTally = { -readonly [Name in 'decisions' | 'ms' | 'foul']: SeatResult[Name] };

export interface PlayedGame {
  readonly match: Match;
  readonly parts: readonly Omit<SeatResult, 'entrant'>[];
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

/** Whoever has fouled comes last, whatever the game makes of it. */
function partsOf(
  match: Match,
  tallies: readonly SeatTally[],
  contest: Contest,
): PlayedGame['parts'] {
  const standing = standingOf(match);
  const ranks = ranksBy(
    standing.ranks.map((rank, seat) => (tallies[seat]?.foul ? -Infinity : -rank)),
  );
  const results = contest.isTournament || !isOver(match) ? standing.scores : resultsOf(match);
  return tallies.map((tally, seat) => ({
    ...tally,
    result: results[seat] ?? 0,
    rank: ranks[seat] ?? 1,
  }));
}

function askBot(bot: Bot, match: Match, question: Question, contest: Contest): Promise<string> {
  const { seat, legal, seed } = question;
  const known = knowledgeOf(match, seat);
  const texts = legal.filter((move) => !setsGameLength(match.game, move)).map(({ text }) => text);
  const turn = { known, legal: texts, seed, ...timesFor(contest.timeoutSeconds * SECOND_MS) };
  return bot.decide(turn, (move) => {
    const read = readMove(match, { seats: [seat] }, move);
    if (read.ok) return setsGameLength(match.game, read.value) ? botWords.notItsChoice : undefined;
    return refereeOf(match, seat)(move);
  });
}

/** Where the game has no way to give up just now, the computer plays the seat on. */
function givenUp(match: Match, seat: Seat): Match {
  const move = formatMove(match, { ...moveFor(match.game, 'givingUp'), seat }, seat);
  const played = play(match, { seats: [seat] }, move);
  return played.ok ? played.value : match;
}

function after(match: Match, seat: Seat, move: string): Match {
  const played = play(match, { seats: [seat] }, move);
  if (played.ok) return played.value;
  throw new GameFault(match.game, `its computer player chose “${move}”, which is not legal.`);
}

/** Plays to the end, or outside a tournament to the first foul. `bots` has a gap for each level. */
export async function playGame(
  start: Match,
  bots: readonly (Bot | undefined)[],
  contest: Contest,
): Promise<PlayedGame> {
  const tallies = bots.map((): SeatTally => ({ decisions: 0, ms: 0, foul: undefined }));
  let match = start;
  for (const bot of bots) bot?.newGame();

  while (!isOver(match)) {
    assertPlayable(match);
    const question = questionOf(match, Infinity);
    const { seat, legal } = question;
    if (legal.length === 0)
      throw new GameFault(match.game, `seat ${seat} is awaited, with no legal move.`);
    const tally = required(tallies[seat], 'a seat');
    const isForOurComputer = tally.foul || legal.every((move) => setsGameLength(start.game, move));
    const bot = isForOurComputer ? undefined : bots[seat];
    try {
      await bot?.prepare();
      const since = performance.now();
      const move = bot
        ? await askBot(bot, match, question, contest)
        : (await advise(match.game.id, question)).move;
      if (!tally.foul) {
        tally.decisions++;
        tally.ms += performance.now() - since;
      }
      match = after(match, seat, move);
    } catch (error) {
      if (!(error instanceof Foul)) throw error;
      tally.foul = { reason: error.message, printed: bot?.printed ?? '' };
      if (!contest.isTournament) break;
      match = givenUp(match, seat);
    }
  }
  return { match, parts: partsOf(match, tallies, contest) };
}
