import * as v from 'valibot';
import { isGameId } from '../../games/list.ts';
import { loadKit, unknownGame } from '../../games/open.ts';
import { titleOf } from '../../games/titles.ts';
import type { Status } from '../../online/protocol.ts';
import { namesInTerms, tableTerms } from '../../online/terms.ts';
import type { Language } from '../../text/language.ts';
import { explain } from '../../text/problems.ts';
import { Failure } from '../failure.ts';
import { viewOf } from '../picture.ts';

/** The game and the terms of a table that is waiting for players. */
export async function invitationTo(status: Status, language: Language): Promise<string[]> {
  const { game } = status;
  if (!isGameId(game)) throw new Failure(explain(unknownGame(game), language));
  const [kit, view] = await Promise.all([loadKit(game), viewOf(game)]);
  const setup = v.parse(kit.game.setupSchema, status.setup);
  const ofGame = view.terms?.(setup, namesInTerms(status, language), language) ?? [];
  const terms = [...ofGame, ...tableTerms(status, language)];
  return [titleOf(game)[language].name, ...terms.map((term) => `  ${term}`)];
}
