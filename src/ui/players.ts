import { createContext, use, type ReactNode } from 'react';
import * as v from 'valibot';
import type { Game } from '../../machines/core/game.ts';
import { LEVELS, wholeBetween, type Level, type Player } from '../../machines/core/schema.ts';
import { withDefaultNames, withNumberedNames } from '../text/names.ts';
import { uiWords } from './messages.ts';
import { createSetting, language, useLanguage, useText } from './settings.ts';
import { useStore, type Store } from './store.ts';

// The players as they are typed into a setup form. What is typed for one game is there for the next.

/** A seat that is `open` is for a person on another device, who brings their own name. */
export interface PlayerDraft extends Player {
  readonly open?: boolean;
  /** Stands in for `bot` in a game without that level. */
  readonly usual?: Level;
}

/** Set around a form that proposes the next game at a shared table, whose people are the players. */
export const Proposing = createContext<{
  readonly players: PlayerDraft[];
  /** Takes the place of the form's own seats. */
  readonly seats: ReactNode;
  readonly action: string;
} | null>(null);

/** Whether an invitation keeps every seat of the game open, until its creator starts. */
export const keepsRoom = createSetting('online.room', v.boolean(), false);

const draftSchema = v.object({
  name: v.string(),
  bot: v.optional(v.string()),
  usual: v.optional(v.string()),
  open: v.optional(v.boolean()),
});
export const drafts = createSetting('players', v.array(draftSchema), []);

export function draftAt(all: readonly PlayerDraft[], seat: number): PlayerDraft {
  return all[seat] ?? { name: '' };
}

/** In another game, one of a game's own levels gives way to the next stronger of the usual three. */
export function atLevel(
  bot: Level | undefined,
  levels: readonly Level[],
): Omit<PlayerDraft, 'name'> {
  const stronger = bot === undefined ? [] : levels.slice(levels.indexOf(bot));
  return { bot, usual: stronger.find((level) => LEVELS.includes(level)) };
}

function levelAmong(levels: readonly Level[], ...wanted: (Level | undefined)[]): Level | undefined {
  return wanted.find((level) => level && levels.includes(level)) ?? levels.at(-1);
}

export function changeDraft(seat: number, draft: PlayerDraft): void {
  const all = drafts.get();
  const length = Math.max(all.length, seat + 1);
  drafts.set(Array.from({ length }, (_, index) => (index === seat ? draft : draftAt(all, index))));
}

/** Whoever sits first in the form is taken to own the device. */
export const ownName = {
  get: (): string => draftAt(drafts.get(), 0).name,
  set: (name: string): void => changeDraft(0, { ...draftAt(drafts.get(), 0), name }),
};

/** The device's owner, and a computer on each other seat. */
export function ownerAgainst(bot: Level, seats = 2): Player[] {
  const computers = Array.from({ length: seats - 1 }, () => ({ name: '', bot }));
  return withDefaultNames([{ name: ownName.get() }, ...computers], language.get());
}

const seatCounts = new Map<string, Store<number>>();

/** How many seats a game's form has. */
export function seatCountOf({
  id,
  players: { min, max, usual = min },
}: Pick<Game, 'id' | 'players'>): Store<number> {
  const count = seatCounts.get(id) ?? createSetting(`${id}.seats`, wholeBetween(min, max), usual);
  seatCounts.set(id, count);
  return count;
}

export function useSeatCount(game: Pick<Game, 'id' | 'players'>): number {
  const chosen = useStore(seatCountOf(game));
  return use(Proposing)?.players.length ?? chosen;
}

export function openOtherSeats(game: Pick<Game, 'id' | 'players'>): void {
  const count = Math.max(2, seatCountOf(game).get());
  seatCountOf(game).set(count);
  keepsRoom.set(true);
  for (let seat = 1; seat < count; seat++)
    changeDraft(seat, { name: draftAt(drafts.get(), seat).name, open: true });
}

/** The first `count` players, each with a default for an empty name. */
export function usePlayers(count: number, levels: readonly Level[] = LEVELS): PlayerDraft[] {
  const all = useStore(drafts);
  const { guest } = useText(uiWords);
  const seated = Array.from({ length: count }, (_, seat) => draftAt(all, seat));
  const players = withDefaultNames(
    seated.map(({ name, bot, usual, open }) =>
      open
        ? { name: guest, open }
        : { name: bot ? '' : name, bot: bot && levelAmong(levels, bot, usual) },
    ),
    useLanguage(),
  );
  return use(Proposing)?.players ?? withNumberedNames(players);
}

export function chooseFirst(choice: 0 | 1 | 'random'): 0 | 1 {
  if (choice !== 'random') return choice;
  return Math.random() < 1 / 2 ? 0 : 1;
}
