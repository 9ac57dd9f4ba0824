import { describe, expect, test } from 'vitest';
import { createActor } from 'xstate';
import { DECK } from '../../machines/core/cards.ts';
import {
  blackjack,
  chess,
  createMatch,
  hearts,
  kartentreppe,
  resume,
} from '../../src/library/index.ts';
import { FOUR, PAIR, saveOf, words } from '../support/games.ts';

const setup = { players: PAIR };
const cards = () => createMatch(kartentreppe, { setup: { ...setup, deck: DECK } });

test.each([kartentreppe, blackjack, chess, hearts])(
  '$id is played to its end, and its save gives the same game',
  (game) => {
    const match = createMatch(game, {
      seed: 'library',
      setup: game === hearts ? { players: FOUR } : setup,
    });
    while (!match.over) {
      const [seat] = match.awaited;
      expect(match.play(seat, match.legal(seat).at(-1))).toEqual({ ok: true });
    }
    const again = resume(JSON.stringify(match.toSave()));
    expect([again.game, again.awaited, again.standing, again.observe(0)]).toEqual([
      game.id,
      [],
      match.standing,
      match.observe(0),
    ]);
  },
);

test('a seat sees its own hand, has no cover to lift and moves only in its turn', () => {
  const match = cards();
  expect([match.observe(1).hand, match.legal(1)]).toEqual([words('6D 7D 8D 9D TD'), []]);
  expect(match.play(1, 'discard 6D').problem).toEqual({
    type: 'notYourTurn',
    message: 'It is not your turn.',
  });
  expect([match.play(0, 'discard AD').ok, match.play(1, 'discard 6D').ok]).toEqual([true, true]);
  expect(match.observe('omniscient')).not.toHaveProperty('hidden');
});

test('a clone goes its own way, and nothing that a match hands out can change it', () => {
  const match = cards();
  const clone = match.clone();
  clone.play(0, 'discard AD');
  match.observe(0).hand.pop();
  match.standing.scores.pop();
  match.toSave().setup.players.pop();
  match.play(0, 'discard 2D');
  expect([match.toSave().moves, clone.toSave().moves]).toEqual([['discard 2D'], ['discard AD']]);
  expect([match.observe(0).hand, match.standing.scores, match.toSave().setup.players]).toEqual([
    words('AD 3D 4D 5D KH'),
    [0, 0],
    PAIR,
  ]);
});

test('nobody calls a time-out, resigns for the other or accepts their own offer, though a save may hold all that', () => {
  const timed = { ...setup, clock: { minutes: 1 } };
  const match = createMatch(chess, { setup: timed });
  match.play(0, 'offer');
  expect(['flag', 'resign black', 'accept'].map((move) => match.play(0, move).ok)).toEqual([
    false,
    false,
    false,
  ]);
  expect([match.awaited, match.legal(1)]).toEqual([
    [0, 1],
    ['accept', 'decline', 'resign black'],
  ]);
  expect(resume(saveOf('chess', timed, ['flag'])).standing).toEqual({
    scores: [0, 1],
    ranks: [2, 1],
    winner: 1,
  });
});

test('a chart runs in the importer’s actor', () => {
  const actor = createActor(chess.machine).start();
  actor.send({ type: 'start', seed: '', setup });
  actor.send({ type: 'resign', seat: 0 });
  expect(actor.getSnapshot()).toMatchObject({
    status: 'done',
    output: { scores: [0, 1], winner: 1 },
  });
});

describe('bad input throws with its cause', () => {
  test.each([
    [() => createMatch('chess', { setup }), /must be an object, as defineGame returns it/],
    [() => createMatch(chess), /“setup” is missing/],
    [() => createMatch(chess, { seed: 7, setup }), /“seed” must be text/],
    [() => createMatch(chess, { setup: { players: [] } }), /must have 2 entries/],
    [
      () => createMatch(chess, { setup: { ...setup, fen: '8/8/8/8/8/8/8/4K3 w' } }),
      /black king is missing/,
    ],
    [() => resume(saveOf('skat')), /no game “skat”/],
    [() => resume(saveOf('chess', {}, ['e4', 'e4'])), /Move 2 \(“e4”\)/],
    [() => resume('{'), /not valid JSON/],
    [() => resume(null), /must be an object/],
  ])('case %#', (call, cause) => {
    expect(call).toThrow(cause);
  });
});
