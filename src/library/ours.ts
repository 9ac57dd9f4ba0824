// The games that the library exports, each under its id.

export { game as kartentreppe } from '../../machines/kartentreppe/game.ts';
export { game as blackjack } from '../../machines/blackjack/game.ts';
export { game as chess } from '../../machines/chess/game.ts';
export { game as hearts } from '../../machines/hearts/game.ts';
