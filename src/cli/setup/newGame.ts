import type { Game } from '../../../machines/core/game.ts';
import { listOptions, type Options } from '../../../machines/core/options.ts';
import { moveFor } from '../../../machines/core/policy.ts';
import { FORMAT } from '../../../machines/core/save.ts';
import { fold, type Player } from '../../../machines/core/schema.ts';
import { openSave } from '../../catalog/open.ts';
import type { Opened } from '../../catalog/opened.ts';
import { withDefaultNames } from '../../text/names.ts';
import { WrongCall } from '../failure.ts';
import { cliWords } from '../messages/cli.ts';
import { language } from '../messages/language.ts';

/** What every command that starts a game takes. */
export interface SetupOptions {
  readonly seats?: number;
  /** Each is `name=value`. */
  readonly option?: readonly string[];
}

/** As many seats as were asked for, or else as were named if those are enough, or the usual number. */
export function seatCount(
  { id, players: { min, max, usual = min } }: Game,
  named: number,
  { seats }: SetupOptions,
): number {
  const { usage } = cliWords;
  const count = seats ?? (named >= min ? named : usual);
  if (count < min || count > max) throw new WrongCall(usage.seats(id, min, max));
  if (count < named) throw new WrongCall(usage.morePlayersThanSeats);
  return count;
}

function asJsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function valuesFor(options: Options | undefined, given: ReadonlyMap<string, string>): object {
  const values = listOptions(options).flatMap(([name, option]) => {
    const text = given.get(fold(name));
    if (text === undefined) return [];
    return [[name, typeof option.default === 'string' ? text : asJsonOrText(text)]];
  });
  return Object.fromEntries(values);
}

/** A setup that is yet to be checked. An option of the players is given to them all. */
export function setupFrom(
  game: Game,
  players: readonly object[],
  { option = [] }: SetupOptions,
): object {
  const ofTable = { ...(moveFor(game, 'timeOut') && { clock: {} }), ...game.options };
  // Whether a table is online is for the server to say.
  const names = Object.keys({ ...ofTable, ...game.players.options }).filter(
    (name) => name !== 'online',
  );
  const given = new Map<string, string>();
  for (const text of option) {
    const [name = '', ...value] = text.split('=');
    if (value.length === 0 || !names.map(fold).includes(fold(name)))
      throw new WrongCall(cliWords.usage.option(text, names));
    given.set(fold(name), value.join('='));
  }
  const forEach = valuesFor(game.players.options, given);
  return {
    ...valuesFor(ofTable, given),
    players: players.map((each) => ({ ...forEach, ...each })),
  };
}

/** Starts a game from the arguments of a command, so a setup that is refused is a wrong call. */
export async function newGame(
  game: Game,
  players: readonly Player[],
  options: SetupOptions & { readonly seed: string },
): Promise<Opened> {
  const setup = setupFrom(game, withDefaultNames(players, language), options);
  const { seed } = options;
  const opened = await openSave({ format: FORMAT, game: game.id, seed, setup, moves: [] });
  if (!opened.ok) throw new WrongCall(opened.problem[language]);
  return opened.value;
}
