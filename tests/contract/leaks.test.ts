import assert from 'node:assert/strict';
import { describe, expect, test } from 'vitest';
import { createActor } from 'xstate';
import { peopleOf } from '../../machines/check/setups.ts';
import { nameOf, transitionsOf } from '../../machines/core/chart.ts';
import { logOf } from '../../machines/core/match.ts';
import { awaitedOf, isOver } from '../../machines/core/moment.ts';
import { humanSeats } from '../../machines/core/moves.ts';
import { createHost, linkTo } from '../../machines/host/host.ts';
import { logAfter } from '../../src/table/stage.ts';
import { auction } from '../support/authors.ts';
import { flush, simulatedTime } from '../support/rig.ts';
import { nextMove, TABLES } from './subjects.ts';

// Walks all that a host sends to each link and asks of each computer. A plain actor beside it says
// what the game itself has told whom: by `observe`, the log, a seat's own moves and public ones.

/** Cards, long words and large numbers. Anything shorter turns up by chance. */
const TOKEN = /\b(?:[A2-9TJQK][DHSC]|\w{5,})\b/g;

function tokensIn(value, found = new Set()) {
  if (typeof value === 'object') {
    for (const name in value) tokensIn(value[name], found);
    return found;
  }
  for (const token of tokensOfText(value)) found.add(token);
  return found;
}

/** The same few values come up millions of times. */
const readBefore = new Map();

function tokensOfText(value) {
  if (!readBefore.has(value)) readBefore.set(value, String(value ?? '').match(TOKEN) ?? []);
  return readBefore.get(value);
}

class Knowledge {
  #all = new Set();
  #known;
  #actor;
  logs;

  constructor(game, { players }) {
    const viewers = [...players.keys(), 'nobody'];
    const common = tokensIn([
      game.id,
      players,
      transitionsOf(game.machine).map(nameOf),
      true,
      false,
    ]);
    this.game = game;
    this.#known = new Map(viewers.map((viewer) => [viewer, new Set(common)]));
    this.logs = new Map(viewers.map((viewer) => [viewer, []]));
    const inspect = ({ type, snapshot }) => {
      if (type !== '@xstate.microstep') return;
      this.#tell([], snapshot.context);
      for (const viewer of viewers) this.#tell([viewer], game.observe(snapshot, viewer));
    };
    this.#actor = createActor(game.machine, { inspect }).start();
    this.#actor.on('logged', ({ entry, to = viewers }) => {
      this.#tell(to, entry);
      for (const viewer of new Set(to)) this.logs.get(viewer).push(entry);
    });
  }

  follow(event) {
    const viewers = [...this.#known.keys()];
    this.#actor.send(event);
    this.#tell(viewers, event.type);
    this.#tell(this.game.moves?.[event.type]?.public ? viewers : [event.seat], event);
  }

  /** A seat may be told its own choices, which are not thereby known as anybody's move. */
  #choicesOf(seat) {
    const snapshot = this.#actor.getSnapshot();
    return tokensIn(typeof seat === 'number' ? this.game.candidates(snapshot, seat) : []);
  }

  /** What is in a message although one of these viewers may not know it. */
  leaksIn(message, viewers) {
    const { legal, problem, ...rest } = message;
    return viewers.flatMap((viewer) => {
      const isKept = (token) => this.#all.has(token) && !this.#known.get(viewer).has(token);
      const offered = [...tokensIn([legal, problem])].filter(isKept);
      const choices = offered.length > 0 && this.#choicesOf(viewer);
      const others = offered.filter((token) => !choices.has(token));
      return [...[...tokensIn(rest)].filter(isKept), ...others];
    });
  }

  #tell(viewers, value) {
    for (const token of tokensIn(value)) {
      this.#all.add(token);
      for (const viewer of viewers) this.#known.get(viewer)?.add(token);
    }
  }
}

/** Plays a game on a host. `declared` is the game whose word counts, if that is not the one played. */
async function playWatched({ state: match }, groups, { isScreen, declared = match.game }) {
  const knowledge = new Knowledge(declared, match.setup);
  const leaks = [];
  const now = () => host.getSnapshot().context.match;
  const ask = async (question) => {
    leaks.push(...knowledge.leaksIn(question, [question.seat]));
    return { move: nextMove({ ...now(), version: 0 }, now().version, [question.seat]).text };
  };
  const host = createHost({ match, time: simulatedTime(), ask, clock: 'off' });
  knowledge.follow(match.cause.event);
  host.on('advanced', ({ positions }) =>
    positions.forEach(({ cause }) => knowledge.follow(cause.event)),
  );
  host.start();

  function sit(seats) {
    const place = { seats, log: [], atScreen: seats.length > 0 ? seats : ['nobody'] };
    const access = { seats, isTrusted: false, isScreen };
    place.link = linkTo(
      host,
      access,
    )((message) => {
      place.update = message.type === 'update' ? message : place.update;
      place.log = (message.frames ?? []).reduce(logAfter, place.log);
      if (!isOver(now())) leaks.push(...knowledge.leaksIn(message, place.atScreen));
    });
    return place;
  }

  const places = groups.map(sit);
  for (await flush(); !isOver(now()); await flush()) {
    for (const place of places) {
      const { link, update } = place;
      if (update.cover?.isCovered) {
        place.atScreen = [update.cover.seat];
        link.send({ type: 'uncover' });
      }
      assert.deepEqual(place.log, knowledge.logs.get(place.atScreen[0]));
      for (const move of ['nonsense', 'bid 1', 'pass x y']) link.send({ type: 'play', move });
    }
    sit([]).link.close();
    // At a covered screen it is the turn of whoever holds it.
    const place = places.findLast(({ seats }) =>
      awaitedOf(now()).some((seat) => seats.includes(seat)),
    );
    const among = awaitedOf(now()).filter((seat) => place.seats.includes(seat));
    const { seat, text } = nextMove(now(), 'leaks', among.slice(0, 1));
    const { version } = now();
    place.link.send({ type: 'play', move: text });
    expect(now().version, `${text} by seat ${seat}`).toBeGreaterThan(version);
  }
  return { leaks, logs: [...places, sit([])].map(({ log }) => log), wholeLog: logOf(now()) };
}

const alone = (match) => [...humanSeats(match).map((seat) => [seat]), []];

describe.each(TABLES)('$name', ({ count, start }) => {
  const withComputer = peopleOf(count).map((player, seat) =>
    seat === 1 ? { ...player, bot: 'easy' } : player,
  );

  const seatings = [
    ['screens of their own', undefined, alone, true],
    ['programs', undefined, alone, false],
    ['screens of their own, with a computer', withComputer, alone, true],
    ['one screen', undefined, (match) => [humanSeats(match)], true],
    [
      'a screen that two share',
      undefined,
      (match) => [humanSeats(match).slice(0, 2), ...alone(match).slice(2)],
      true,
    ],
  ];
  // With one player the last three repeat the first. With two, the last includes the one before it.
  const distinct = { 1: seatings.slice(0, 2), 2: seatings.toSpliced(3, 1) }[count] ?? seatings;

  test.each(distinct)(
    'keeps its secrets at %s, and tells its whole log at the end',
    async (_, players, groupsOf, isScreen) => {
      const match = start('secretseed', players);
      const { leaks, logs, wholeLog } = await playWatched(match, groupsOf(match), { isScreen });
      expect(leaks).toEqual([]);
      for (const log of logs) expect(log).toEqual(wholeLog);
    },
  );
});

test('this walk finds a bid that gets out', async () => {
  const { state } = TABLES.find(({ game }) => game === auction).start('secretseed');
  const loose = { state: { ...state, game: { ...auction, moves: { bid: { public: true } } } } };
  const { leaks } = await playWatched(loose, alone(state), { isScreen: true, declared: auction });
  expect(leaks).not.toEqual([]);
});
