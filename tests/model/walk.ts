import assert from 'node:assert/strict';
import { startMatch, toSave } from '../../machines/core/match.ts';
import { isCovered } from '../../machines/core/moment.ts';
import { lostInCopying } from '../../machines/core/packing.ts';
import { can } from '../../machines/core/run.ts';

// Walks a game with its rule book beside it. A rule book is the rules written a second time. It is
// given the setup, the seed and the events, and shares only the seeded shuffle with the chart.
//
//   apply(event)         makes a move or a gesture
//   log                  the entries of the latest event
//   seenBy(viewer), standing(), ending, awaited()
//   tries(), allows(e)   events worth asking the guards about, and what they must answer
//   listed(seat)         the texts of a seat's legal moves
//   isCovered            optional: whether the chart has covered the cards
//   state()              optional: the state value, where it tells more than the rest
//   spellings()          optional: other texts for moves, each with its move
//   phases               optional: each `phase` that the latest event has led through
//   passing              optional: a `state` on that way, and some of what is `seen` there

/** Compares the two as they would be sent. */
function agree(what, chart, book, replacer) {
  const [actual, expected] = [chart, book].map((value) =>
    JSON.stringify({ [what]: value }, replacer),
  );
  if (actual !== expected) assert.deepEqual(JSON.parse(actual), JSON.parse(expected));
}

const withSignedZero = (_, value) => (Object.is(value, -0) ? '-0' : value);
const withoutRepeats = (items) => items.filter((item, index) => item !== items[index - 1]);

function compareWay({ match, steps }, book) {
  const log = steps.flatMap(({ logged }) => logged.map(({ entry, to }) => ({ entry, to })));
  agree('the log', log, book.log, withSignedZero);
  if (book.passing) {
    const { state, seen } = book.passing;
    const { snapshot } = steps.find((step) => step.snapshot.matches(state));
    const whole = match.game.observe(snapshot, 'nobody');
    agree('what is seen in passing', whole, { ...whole, ...seen });
  }
  if (!book.phases) return;
  const snapshots = [match.cause.from, ...steps.map(({ snapshot }) => snapshot)];
  const phases = snapshots.map((snapshot) => match.game.observe(snapshot, 'nobody').phase);
  agree('the phases', withoutRepeats(phases), withoutRepeats(book.phases));
}

function compareSights({ match: { game, snapshot }, seats }, book) {
  for (const viewer of ['omniscient', 'nobody', ...seats])
    agree(`what ${viewer} sees`, game.observe(snapshot, viewer), book.seenBy(viewer));
  agree('the cover', isCovered({ game, snapshot }), book.isCovered ?? false);
  agree('the end', snapshot.status === 'done', book.ending !== null);
  agree('the standing', game.standing(snapshot), book.standing());
  if (book.ending) agree('the output', snapshot.output, book.standing());
  else agree('the awaited seats', game.awaited(snapshot), book.awaited());
  if (!book.ending && book.state) agree('the state', snapshot.value, book.state());
}

/** The guards are asked for every seat, and for one that is not at the table. */
function compareMoves(position, book) {
  const { match, seats } = position;
  for (const move of book.tries()) {
    for (const seat of [...seats, seats.length]) {
      const event = { seat, ...move };
      const isTaken = can(match.snapshot, event);
      if (isTaken !== book.allows(event))
        assert.fail(`The chart ${isTaken ? 'takes' : 'refuses'} ${JSON.stringify(event)}`);
    }
  }
  for (const seat of seats) {
    const listed = position.legal.filter((move) => move.seat === seat).map(({ text }) => text);
    agree(`the moves of seat ${seat}`, listed.toSorted(), book.listed(seat).toSorted());
  }
  for (const [text, move] of book.spellings?.() ?? [])
    agree(`the text ${text}`, match.game.notation.parse(text, match.snapshot).value, move);
}

function follow(book, event) {
  if (!book.allows(event)) assert.fail(`The chart takes ${JSON.stringify(event)}`);
  Object.assign(book, { log: [], passing: undefined });
  book.phases &&= book.phases.slice(-1);
  book.apply(event);
}

/** The book at the first position that is looked at, which need not be the deal. */
function bookAt({ line }, RuleBook, { setup, seed }) {
  const book = new RuleBook(setup, seed);
  for (const { event } of line.slice(1)) follow(book, event);
  return book;
}

/** A constant in the context would cost a long game its snapshots. */
function compareCopies({ game, seed, setup, snapshot }) {
  const again = startMatch(game, seed, structuredClone(setup)).snapshot;
  agree('the constants', lostInCopying(snapshot.context, again.context), []);
}

/** Takes the positions of one plan in a row, and throws at the first difference. */
export function walk(plan, positions, RuleBook) {
  let book;
  for (const position of positions) {
    try {
      if (book) follow(book, position.event);
      else book = bookAt(position, RuleBook, plan);
      if (!position.event) compareCopies(position.match);
      compareWay(position, book);
      compareSights(position, book);
      if (!book.ending) compareMoves(position, book);
    } catch (error) {
      const save = JSON.stringify(toSave(position.match));
      throw new Error(`The chart and its rule book differ after ${save}`, { cause: error });
    }
  }
  if (!book && plan.events.length === 0)
    assert.fail(`The game refuses ${JSON.stringify(plan.setup)}`);
}
