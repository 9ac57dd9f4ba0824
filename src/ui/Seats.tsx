import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import * as v from 'valibot';
import { MAX_NAME_LENGTH } from '../../machines/core/limits.ts';
import { LEVELS, type Player } from '../../machines/core/schema.ts';
import { playerWords } from '../text/messages/players.ts';
import { withDefaultNames } from '../text/names.ts';
import { Button } from './Button.tsx';
import { Select } from './Fields.tsx';
import { uiWords } from './messages.ts';
import styles from './Seats.module.css';
import { createSetting, useLanguage, useText } from './settings.ts';
import { useStore } from './store.ts';

// The part of a setup form that all games share. What is typed for one game is there for the next.

const draftSchema = v.object({ name: v.string(), bot: v.optional(v.picklist(LEVELS)) });
const drafts = createSetting('players', v.array(draftSchema), []);

function draftAt(all: readonly Player[], seat: number): Player {
  return all[seat] ?? { name: '' };
}

function change(seat: number, draft: Player): void {
  const all = drafts.get();
  const length = Math.max(all.length, seat + 1);
  drafts.set(Array.from({ length }, (_, index) => (index === seat ? draft : draftAt(all, index))));
}

/** The first `count` players, each with a default for an empty name. */
export function usePlayers(count: number): Player[] {
  const all = useStore(drafts);
  const seated = Array.from({ length: count }, (_, seat) => draftAt(all, seat));
  return withDefaultNames(
    seated.map((draft) => (draft.bot ? { ...draft, name: '' } : draft)),
    useLanguage(),
  );
}

export function Seats({ count }: { readonly count: number }): ReactNode {
  const all = useStore(drafts);
  const words = useText(uiWords);
  const { unnamed, levels } = useText(playerWords);
  const kinds = [
    [undefined, words.person] as const,
    ...LEVELS.map((level) => [level, words.computerAt(levels[level])] as const),
  ];
  return usePlayers(count).map(({ name }, seat) => {
    const draft = draftAt(all, seat);
    return (
      <div key={unnamed(seat)} className={styles.seat}>
        <input
          type="text"
          aria-label={words.nameOf(unnamed(seat))}
          placeholder={name}
          value={draft.bot ? '' : draft.name}
          disabled={draft.bot !== undefined}
          maxLength={MAX_NAME_LENGTH}
          autoComplete="off"
          spellCheck={false}
          onChange={({ target }) => change(seat, { ...draft, name: target.value })}
        />
        <Select
          label={words.playedBy(unnamed(seat))}
          options={kinds}
          value={draft.bot}
          onChange={(bot) => change(seat, { ...draft, bot })}
        />
      </div>
    );
  });
}

/** The options of who goes first: one of two players, or whoever the lot picks. */
export function useFirstOptions(players: readonly Player[]): (readonly [0 | 1 | 'lot', string])[] {
  const { byLot } = useText(uiWords);
  return [
    ['lot', byLot],
    [0, players[0]?.name ?? ''],
    [1, players[1]?.name ?? ''],
  ];
}

export function drawLot(choice: 0 | 1 | 'lot'): 0 | 1 {
  if (choice !== 'lot') return choice;
  return Math.random() < 1 / 2 ? 0 : 1;
}

interface StartFormProps {
  readonly onStart: () => void;
  readonly children: ReactNode;
}

export function StartForm({ onStart, children }: StartFormProps): ReactNode {
  const words = useText(uiWords);
  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        onStart();
      }}
    >
      {children}
      <Button type="submit" tone="accent" icon={Play} className={styles.start}>
        {words.start}
      </Button>
    </form>
  );
}
