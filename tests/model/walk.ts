import { expect } from 'vitest';
import { logOf } from '../../machines/core/match.ts';
import { apply, describePath, matchAt } from './paths.ts';

const asSet = (texts) => new Set(texts.map((text) => text.replace(/[+#]$/, '')));

/** Walks a path with the rule book beside it, and returns the steps that the chart took. */
export function walk(model, path) {
  const match = matchAt(path, 0);
  const steps = match.latestSteps;
  const book = new ((match.setup.online && model.OnlineRuleBook) || model.RuleBook)(
    match.snapshot,
    match.setup,
  );

  const compare = () => {
    const { game, snapshot, toMove, setup } = match;
    expect(
      {
        toMove,
        seen: game.observe(snapshot, 'omniscient'),
        told: model.toldIn?.(logOf(match.state)),
      },
      describePath(path),
    ).toMatchObject(book.expected());
    // The chart itself is asked, for every seat and for one that is not at the table.
    const moves = model.allMoves(snapshot).flatMap((text) => {
      const { ok, value } = (game.notation ?? model).parse(text, snapshot);
      return ok ? [{ text, move: value }] : [];
    });
    for (let seat = 0; seat <= setup.players.length; seat++) {
      const accepted = moves.filter(({ move }) => snapshot.can({ ...move, seat }));
      expect(
        asSet(accepted.map(({ text }) => text)),
        `${describePath(path)}, seat ${seat}`,
      ).toEqual(asSet(book.legal(seat)));
    }
  };
  const make = (event) => {
    const taken = apply(match, event);
    book.apply(event, match.snapshot, taken);
    steps.push(...taken);
    compare();
  };
  compare();
  for (const text of path.start.moves ?? []) make({ ...match.check(text).value, text });
  for (const event of path.events) make(event);
  return steps;
}
