import type { Game } from '../../../machines/core/game.ts';
import { fold, LEVELS, type Level, type Player } from '../../../machines/core/schema.ts';
import { playerWords } from '../../text/messages/players.ts';
import { findEntrant, readEntrant, type BotSource, type Entrant } from '../bots/entrant.ts';
import { playerOf } from '../bots/player.ts';
import { WrongCall } from '../failure.ts';
import { cliWords } from '../messages/cli.ts';
import { language } from '../messages/language.ts';
import { namesModule } from '../setup/load.ts';
import { seatCount, type SetupOptions } from '../setup/newGame.ts';
import type { Keyboard } from './Keyboard.ts';

const MISTYPED_LEVEL = /^:\p{L}+$/u;

/** Any other file's name is more likely a person's. */
function botIn(text: string, game: Game): (Entrant & BotSource) | undefined {
  const entrant = namesModule(text) ? readEntrant(text, game) : findEntrant(text, game);
  if (!entrant || entrant.kind === 'level') return undefined;
  return entrant.kind !== 'module' || namesModule(text) ? entrant : undefined;
}

/** Reads `Alice`, `:hard` and `Deep Thought:hard`. */
function parsePlayer(text: string, levels: readonly Level[]): Player {
  const bot = levels.find((level) => fold(text).endsWith(`:${fold(level)}`));
  return bot ? { name: text.slice(0, text.lastIndexOf(':')), bot } : { name: text };
}

/** Fills the seats that the command left open. Only people are asked for names, never a script. */
export async function seatPlayers(
  game: Game,
  options: SetupOptions & { readonly player?: readonly string[] },
  keyboard: Keyboard,
): Promise<Player[]> {
  const { unnamed, defaultNames } = playerWords[language];
  const { levels = LEVELS } = game;
  const players = (options.player ?? []).map((text) => {
    const bot = botIn(text, game);
    if (bot) return playerOf(bot, game);
    return levels.includes(text) ? { name: '', bot: text } : parsePlayer(text, levels);
  });
  const seats = seatCount(game, players.length, options);
  for (let seat = players.length; seat < seats; seat++) {
    const prompt = cliWords.play.askName(unnamed(seat), defaultNames[seat] ?? unnamed(seat));
    players.push(parsePlayer((keyboard.isLive && (await keyboard.ask(prompt))) || '', levels));
  }
  const mistyped = players.find(({ name }) => MISTYPED_LEVEL.test(name));
  if (!mistyped) return players;
  throw new WrongCall(cliWords.usage.noLevel(mistyped.name, levels.join(', ')));
}

/** By seat. A save never names a bot, so with a file the given ones take its computers' seats in order. */
export function botsFor(
  game: Game,
  given: readonly string[],
  saved?: readonly Player[],
): (BotSource | undefined)[] {
  const bots = given.map((text) => botIn(text, game));
  if (!saved) return bots;
  const computers = saved.filter(({ bot }) => bot);
  const fits = (text: string, index: number): boolean =>
    bots[index] !== undefined || fold(text) === `:${computers[index]?.bot}`;
  if (given.length > computers.length || !given.every(fits))
    throw new WrongCall(cliWords.usage.onlyNewGames);
  return saved.map((player) => bots[computers.indexOf(player)]);
}
