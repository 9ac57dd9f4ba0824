import { complaintOf, listGames, openFound } from '../../src/catalog/open.ts';
import { TestMatch } from './match.ts';

/** Each game of a text as its match or, if it does not open, as the English reason. */
export async function openAll(text) {
  const games = await listGames(text);
  if (!games.ok) return [complaintOf(games.problem).en];
  const opened = await Promise.all(games.value.map((found) => openFound(found)));
  return opened.map(({ ok, value, problem }) => (ok ? new TestMatch(value.match) : problem.en));
}
