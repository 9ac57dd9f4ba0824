import { loadPart } from '../../../machines/core/game.ts';
import type { Language } from '../../../machines/core/language.ts';
import { completeSetup } from '../../../machines/core/setup.ts';
import { isGameId, loadGame, titleOf } from '../../catalog/list.ts';
import { unknownGame } from '../../catalog/open.ts';
import type { Status } from '../../online/protocol.ts';
import { namesInTerms, tableTerms } from '../../online/terms.ts';
import { explain } from '../../text/problems.ts';
import { termsOf } from '../../text/terms.ts';
import { Failure } from '../failure.ts';

/** The game and the terms of a table that is waiting for players. */
export async function invitationTo(status: Status, language: Language): Promise<string[]> {
  const { game: id } = status;
  if (!isGameId(id)) throw new Failure(explain(unknownGame(id), language));
  const game = await loadGame(id);
  const setup = completeSetup(game, status.setup);
  const ofGame = termsOf(game, setup, namesInTerms(status, language), language);
  const drawn = (await loadPart(game.terminal))?.drawTerms?.(setup) ?? [];
  const terms = [...ofGame, ...drawn, ...tableTerms(game, status, language)];
  return [titleOf(id, language), ...terms.map((term) => `  ${term}`)];
}
