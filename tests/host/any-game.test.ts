import { describe, expect, test } from 'vitest';
import { peopleOf } from '../../machines/check/setups.ts';
import { toSave } from '../../machines/core/match.ts';
import { standingOf } from '../../machines/core/standing.ts';
import { localAccess } from '../../machines/host/access.ts';
import { linkTo, privateHost } from '../../machines/host/host.ts';
import { ProgramLink } from '../../src/cli/pipe/ProgramLink.ts';
import { sightOf, turnOf } from '../../src/table/view.ts';
import { wordsOf } from '../../src/text/game-words.ts';
import { explain } from '../../src/text/problems.ts';
import { BIDS, PASSWORDS } from '../games/auction.js';
import tally from '../games/tally.js';
import { auction, nim, swap } from '../support/authors.ts';
import { matchOf, saveOf } from '../support/games.ts';
import { flush, simulatedTime } from '../support/rig.ts';
import { sitDown } from '../support/seat.ts';

const LONG_MS = 5000;
const COMPUTER = { name: 'Computer', bot: 'easy' };

const saveFor = (game, players, setup = {}, moves = []) =>
  saveOf(game.id, { players, ...setup }, moves);

function sit(game, players, setup, options) {
  return sitDown(saveFor(game, players, setup), { game, ...options });
}

const matchAt = ({ host }) => host.getSnapshot().context.match;
const isCovered = (table) => table.state().matches({ screen: 'covered' });
const passwordsAt = (table) => turnOf(table.state()).log.flatMap(({ password = [] }) => password);

/** Lifts the cover, and gives the seat that then looks at the screen. */
async function takeScreen(table) {
  await table.wait(LONG_MS);
  expect([isCovered(table), sightOf(table.state()).viewer]).toEqual([true, 'nobody']);
  await table.send('uncover');
  return sightOf(table.state()).viewer;
}

async function computerPlays(table) {
  await flush();
  const { question, answer } = table.questions.at(-1);
  answer({ move: question.legal[0].text, values: {} });
  // First for its pace, then for the beats of its move.
  await table.wait(LONG_MS);
  await table.wait(LONG_MS);
}

describe('the cover of a game that has none', () => {
  test('never comes where all see the same', async () => {
    const table = sit(nim, peopleOf(3));
    await table.play('take 2');
    await table.wait(LONG_MS);
    expect([table.screen(), table.update().cover]).toEqual([{ open: 'ownTurn' }, null]);
  });

  test('gives each bidder their own log and moves, and the rest to all at the end', async () => {
    const table = sit(auction, peopleOf(3), { rounds: 1 });
    for (const seat of [0, 1, 2]) {
      await table.wait(LONG_MS);
      expect([passwordsAt(table), table.update().legal]).toEqual([[], []]);
      expect(await takeScreen(table)).toBe(seat);
      expect(passwordsAt(table)).toEqual([PASSWORDS[seat]]);
      expect(table.update().legal.map((move) => move.seat)).toEqual(BIDS.map(() => seat));
      await table.play(`bid ${BIDS[seat]}`);
    }
    await table.wait(LONG_MS);
    expect([table.screen(), passwordsAt(table)]).toEqual(['over', PASSWORDS.slice(0, 3)]);
  });

  test('lets the mover see the move out, and comes back when they look away', async () => {
    const table = sit(swap, peopleOf(2));
    await takeScreen(table);
    await table.send('lookAway');
    expect(await takeScreen(table)).toBe(0);
    await table.play(table.update().legal[0].text);
    expect([table.screen(), table.seen().hand.length]).toEqual(['lingering', 2]);
    expect(await takeScreen(table)).toBe(1);
  });

  test('stays up for a person while a computer moves, and for one person never comes', async () => {
    const table = sit(swap, [{ name: 'Ann' }, COMPUTER, { name: 'Bob' }]);
    await takeScreen(table);
    await computerPlays(table);
    expect([isCovered(table), sightOf(table.state()).viewer]).toEqual([false, 0]);
    await table.play(table.update().legal[0].text);
    expect(await takeScreen(table)).toBe(2);
    expect(sit(swap, [{ name: 'Ann' }, COMPUTER]).update().cover).toBeNull();
  });
});

test('seats decide in any order, and the save names those that were not first', async () => {
  const table = sit(auction, [{ name: 'Ann' }, { name: 'Bob' }, COMPUTER], { rounds: 1 });
  await takeScreen(table);
  await computerPlays(table);
  await table.play(`bid ${BIDS[3]} seat 1`);
  await table.wait(LONG_MS);
  expect(JSON.stringify([table.seen(), table.state().context.log])).not.toContain(String(BIDS[3]));
  await table.play(`bid ${BIDS[1]}`);
  const moves = [`bid ${BIDS[0]} seat 2`, `bid ${BIDS[3]} seat 1`, `bid ${BIDS[1]}`];
  expect(table.moves()).toEqual(moves);
  expect(matchOf(toSave(matchAt(table)), auction).log.at(-1)).toMatchObject({
    type: 'bought',
    seat: 1,
  });
});

test('a program that holds every seat reads each entry once, when its seat is to move', async () => {
  const { state: match } = matchOf(saveFor(auction, peopleOf(3), { rounds: 1 }), auction);
  const host = { match, time: simulatedTime(), clock: 'off' };
  const link = new ProgramLink(privateHost(host, localAccess(match, false)));
  const told = async (move) => {
    const { frame } = await link.answer(move && { type: 'play', move });
    return frame.entries.map(({ type, seat }) => `${type} ${seat}`);
  };
  expect(await told()).toEqual(['admitted 0']);
  expect(await told(`bid ${BIDS[0]}`)).toEqual(['admitted 1', 'sealed 0']);
  expect(await told(`bid ${BIDS[1]}`)).toEqual(['admitted 2', 'sealed 1']);
  expect(await told(`bid ${BIDS[2]}`)).toEqual([
    'receipt 0',
    'receipt 1',
    'sealed 2',
    'receipt 2',
    'bought 2',
  ]);
});

test('a match that lacks its early moves still gives its save, and each seat its own older log', async () => {
  const moves = BIDS.slice(0, 3).map((amount) => `bid ${amount}`);
  const { state: whole } = matchOf(saveFor(auction, peopleOf(3), { rounds: 2 }, moves), auction);
  const past = { moves, complete: async () => whole };
  const match = { ...whole, latest: { ...whole.latest, before: null }, past };
  expect([toSave(match).moves, toSave(match, 1).moves]).toEqual([moves, moves.slice(1)]);

  const messages = [];
  const host = { match, time: simulatedTime(), clock: 'off' };
  const access = { seats: [1], isTrusted: true, isScreen: true, logMoves: 1 };
  privateHost(host, access)((message) => messages.push(message)).send({ type: 'older', before: 2 });
  await flush();
  const { entries, since } = messages.at(-1).page;
  const told = entries.map(({ type, seat }) => `${type} ${seat}`);
  expect([since, told]).toEqual([0, ['admitted 1', 'sealed 0', 'sealed 1', 'receipt 1']]);
});

describe('a forfeit', () => {
  const timed = { clock: { minutes: 1, increment: 2 } };

  test('ends a game of two, also out of turn', async () => {
    const table = sit(nim, peopleOf(2));
    await table.play('forfeit seat 1');
    expect([table.moves(), table.update().standing.ranks]).toEqual([['forfeit seat 1'], [1, 2]]);
  });

  test('is what running out of time comes to. The computer plays on with no clock, and ranks last', async () => {
    const table = sit(nim, peopleOf(3), timed);
    await table.play('take 3');
    await table.wait(60_000);
    expect(table.moves()).toEqual(['take 3', 'forfeit seat 1']);
    const [entry] = turnOf(table.state()).log.slice(-1);
    expect(wordsOf(nim, 'en').entry(entry, ['Ann', 'Ben'])).toBe('Ben forfeits the game.');
    expect(table.update().clock).toMatchObject({ left: [62_000, 0, 60_000], running: [] });
    await table.play('take 1 seat 1');
    expect(table.moves()).toHaveLength(2);

    // The computer takes one stick each time, the last one too.
    for (const move of ['take 3', 'take 3', null, 'take 2', 'take 1', null]) {
      if (table.moves().length === 2 || move === null) await computerPlays(table);
      if (move) await table.play(move);
      await table.wait(LONG_MS);
    }
    const { standing } = table.update();
    expect(standing).toEqual({ scores: [0, 1, 0], ranks: [1, 3, 1], winner: null });
    expect(standingOf(matchOf(table.saves.at(-1), nim).state)).toEqual(standing);
  });

  test('is never put to a game’s own words', () => {
    const { move } = wordsOf({ ...nim, words: { move: () => 'Liar!' } }, 'en');
    const named = ['take', 'forfeit'].map((type) => move({ type }));
    expect(named).toEqual(['Liar!', 'Forfeit']);
  });

  test('takes its seat out of the cover', async () => {
    const table = sit(swap, peopleOf(3));
    await takeScreen(table);
    await table.play('forfeit seat 0');
    await computerPlays(table);
    expect(await takeScreen(table)).toBe(1);
  });

  test('leaves the increment to the seat that decides, whoever is first', async () => {
    const table = sit(auction, peopleOf(3), timed);
    await takeScreen(table);
    await table.play(`bid ${BIDS[0]} seat 2`);
    expect(table.update().clock).toMatchObject({ left: [60_000, 60_000, 62_000], running: [0] });
  });
});

describe('a policy', () => {
  const guest = (seat) => ({ seats: [seat], isTrusted: false, isScreen: true });

  async function outcomeOf({ host }, seat, move) {
    const { type, problem } = await new Promise((resolve) => {
      let isSent = false;
      const link = linkTo(host, guest(seat))((message) => isSent && resolve(message));
      isSent = true;
      link.send({ type: 'play', move });
    });
    return type === 'update' ? 'made' : explain(problem, 'en', tally);
  }

  test.each([
    ['wipe', 'Only the table itself makes that move.'],
    ['skip', 'Only the table itself makes that move.'],
    ['reset', 'That move is made only if the other players agree.'],
    ['add 5', 'made'],
    ['add 6', 'The rule “addsUpToFive” does not allow that.'],
    ['think 3', '“think 3” is not one of your moves.'],
  ])('answers a guest’s “%s”', async (move, answer) => {
    expect(await outcomeOf(sit(tally, peopleOf(2)), 0, move)).toBe(answer);
  });

  test('asks no consent of computers, and leaves the host its moves at one screen too', async () => {
    const table = sit(tally, [{ name: 'Ann' }, COMPUTER]);
    await table.play('wipe');
    expect([table.moves(), await outcomeOf(table, 0, 'reset')]).toEqual([[], 'made']);
  });

  test('limits a move out of turn for each seat', async () => {
    const table = sit(tally, peopleOf(3));
    const answers = [];
    for (const seat of [1, 1, 1, 2]) answers.push(await outcomeOf(table, seat, 'heckle'));
    expect(answers).toEqual(['made', 'made', 'You have asked often enough for now.', 'made']);
    expect(table.moves()).toEqual(['heckle seat 1', 'heckle seat 1', 'heckle seat 2']);
  });

  test('shows the fields of a public move, and of another not even which guard it met', async () => {
    const table = sit(tally, peopleOf(2));
    const steps = [];
    linkTo(table.host, guest(1))(({ frames }) => steps.push(frames[0].trace.steps[0]));
    for (const move of ['think 1', 'think 2', 'add 4']) await outcomeOf(table, 0, move);
    const [, odd, even, added] = steps;
    expect([odd, odd.event]).toEqual([even, { type: 'think', seat: 0 }]);
    expect(added.event).toEqual({ type: 'add', seat: 0, count: 4 });
  });
});

test.each([
  ['explode', 'its machine, at the event “explode”, threw an error'],
  ['blind all', 'observe threw an error'],
])('the fault of “%s” ends the sitting with the name of the part', async (move, part) => {
  const table = sit(tally, peopleOf(2));
  await table.play(move);
  expect([table.screen(), table.state().context.failure.message]).toEqual([
    'broken',
    `The game “tally”: ${part}: the hidden card is QS`,
  ]);
});

test.each([
  [{ awaited: () => [] }, /awaited names no seat in the state/],
  [{ candidates: () => [] }, /seat 0 is awaited in .*: candidates lists none/],
  [{ candidates: () => [{ type: 'take', count: 99 }] }, /its machine takes no candidate/],
  [
    { candidates: () => [{ type: 'take', count: 1 }, { type: 'tkae' }] },
    /candidates must name events of its machine. Found: "tkae"/,
  ],
])('a table that would wait for ever, or lacks a move, says why: %#', (parts, message) => {
  expect(sit({ ...nim, ...parts }, peopleOf(2)).state().context.failure.message).toMatch(message);
});

test('secret moves made at once are covered, even if all seats see the same', async () => {
  const blind = { ...swap, observe: () => ({}) };
  expect(await takeScreen(sit(blind, peopleOf(3)))).toBe(0);
  expect(isCovered(sit({ ...blind, moves: { pass: { public: true } } }, peopleOf(3)))).toBe(false);
});

test('a frame has the scores of a game that keeps a standing', () => {
  const table = sit({ ...nim, standing: () => ({ scores: [4, 7] }) }, peopleOf(2));
  expect(table.update().frames[0].scores).toEqual([4, 7]);
});
