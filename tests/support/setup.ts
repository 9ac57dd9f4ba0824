import { setGames } from '../../src/catalog/list.ts';
import { games } from '../../src/games/index.ts';

setGames(games);
