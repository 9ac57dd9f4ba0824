import type { Game } from './game.ts';
import { play, type Match } from './match.ts';
import { toMove } from './moment.ts';
import { legalMoves } from './moves.ts';
import { openingOf, reachedBy, type Path, type PathEvent, type Scenario } from './paths.ts';
import { pick } from './random.ts';
import { present } from './result.ts';

const GAMES_FOR_EACH_COUNT = 10;
const MOST_MOVES = 300;

function playAtRandom(game: Game, start: Scenario): { events: PathEvent[]; line: Match[] } {
  const line = openingOf({ game, start });
  const events: PathEvent[] = [];
  while (events.length < MOST_MOVES) {
    const match = present(line.at(-1), 'a match');
    const seat = toMove(match);
    const legal = seat === null ? [] : legalMoves(match, { seats: [seat] });
    if (legal.length === 0) break;
    const move = pick(legal, `${start.seed} ${match.version}`);
    const played = play(match, { seats: [move.seat] }, move.text);
    line.push(present(played.ok ? played.value : null, 'a legal move'));
    events.push(move);
  }
  return { events, line };
}

/** For a game with no model: for each number of players, random games that reach something new. */
export function* randomPaths(game: Game): Generator<Path> {
  for (let count = game.players.min; count <= game.players.max; count++) {
    const reached = new Set<string>();
    const name = { en: `a table of ${count}`, de: `ein Tisch mit ${count}` };
    const setup = { players: Array.from({ length: count }, () => ({ name: '?' })) };
    for (let number = 0; number < GAMES_FOR_EACH_COUNT; number++) {
      const start = { name, setup, seed: `random ${count} ${number}` };
      const { events, line } = playAtRandom(game, start);
      const before = reached.size;
      for (const part of reachedBy(line)) reached.add(part);
      if (reached.size > before) yield { game, start, events };
    }
  }
}
