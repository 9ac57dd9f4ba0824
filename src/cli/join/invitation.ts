import { loadPart, type Game } from '../../../machines/core/game.ts';
import { completeSetup } from '../../../machines/core/setup.ts';
import { isGameId, loadGame, titleOf } from '../../catalog/list.ts';
import { unknownGame } from '../../catalog/open.ts';
import type { Status } from '../../online/protocol.ts';
import { namesInTerms, proposedTerms, tableTerms, termsIn } from '../../online/terms.ts';
import { explain } from '../../text/problems.ts';
import { termsOf } from '../../text/terms.ts';
import { Failure } from '../failure.ts';
import { language } from '../messages/language.ts';

export async function gameAt({ game: id }: Status): Promise<Game> {
  if (!isGameId(id)) throw new Failure(explain(unknownGame(id), language));
  return loadGame(id);
}

/** The game and the terms of a table that is waiting for players. */
export async function invitationTo(status: Status): Promise<string[]> {
  const game = await gameAt(status);
  const setup = completeSetup(game, status.setup);
  const ofGame = termsOf(game, setup, namesInTerms(status, language), language);
  const drawn = (await loadPart(game.terminal))?.drawTerms?.(setup) ?? [];
  const terms = [...ofGame, ...drawn, ...tableTerms(game, status, language)];
  return [titleOf(status.game, language), ...terms.map((term) => `  ${term}`)];
}

/** The terms of the game that is proposed next, if this program has that game. */
export async function proposalAt(status: Status): Promise<string[]> {
  const terms = termsIn(status);
  if (!terms || !isGameId(terms.game)) return [];
  return proposedTerms(await loadGame(terms.game), terms, language).map((term) => `  ${term}`);
}
