import { game as blackjack } from '../../machines/blackjack/game.ts';
import { game as chess } from '../../machines/chess/game.ts';
import { pick } from '../../machines/core/random.ts';
import { resume } from '../../machines/core/resume.ts';
import { game as hearts } from '../../machines/hearts/game.ts';
import { game as kartentreppe } from '../../machines/kartentreppe/game.ts';
import { TestMatch } from './match.ts';

export const games = { kartentreppe, blackjack, chess, hearts };

export const GAME_IDS = Object.keys(games);

export const PAIR = [{ name: 'Alice' }, { name: 'Bob' }];

export const FOUR = [...PAIR, { name: 'Carol' }, { name: 'Dave' }];

/** For a game that is long, and does not end when a player gives up. */
export const SHORT_SETUPS = { hearts: { target: 1 } };

export const words = (text) => text.split(/\s+/).filter(Boolean);

export function saveOf(game, setup = {}, moves = [], seed = 'test') {
  const players = game === 'hearts' ? FOUR : PAIR;
  return { format: 1, game, seed, setup: { players, ...setup }, moves };
}

/** Replays a save that is known to be good. */
export function matchOf(save, game = games[save.game]) {
  const resumed = resume(game, save);
  if (!resumed.ok) throw new Error(JSON.stringify(resumed.problem));
  return new TestMatch(resumed.value);
}

/** A player with chips to spare who bets 1 and always stands. */
export function blackjackSave(rounds) {
  const match = matchOf(saveOf('blackjack', { players: [{ name: 'Alice', chips: 1_000_000 }] }));
  for (let round = 0; round < rounds; round++)
    for (const move of ['bet 1', 'stand', 'again']) match.play(move);
  return match.toSave();
}

/** The moves of the seats that the game waits for. */
export function legalTexts(match) {
  const awaited = match.game.awaited(match.snapshot);
  return match.legal().flatMap(({ seat, text }) => (awaited.includes(seat) ? text : []));
}

export function seenIn({ game, snapshot, toMove }) {
  return game.observe(snapshot, toMove ?? 'nobody');
}

/** Why a move is refused, or undefined if it is not. */
export function refusalOf(match, text) {
  const { problem } = match.check(text);
  return problem?.refusal ?? problem;
}

const GIVING_UP = /^(resign|accept|flag|quit|leave|claim)/;

/** Plays at random until the end, and gives up only after `patience` moves. */
export function playRandomly(match, seed, { patience = 60, visit = () => {} } = {}) {
  while (match.toMove !== null) {
    visit(match);
    const legal = legalTexts(match);
    const wantsEnd = match.moves.length >= patience;
    const preferred = legal.filter((move) => GIVING_UP.test(move) === wantsEnd);
    const move = pick(preferred.length > 0 ? preferred : legal, `${seed} ${match.moves.length}`);
    if (!match.play(move).ok) throw new Error(`The legal move ${move} was refused`);
  }
  visit(match);
  return match;
}
