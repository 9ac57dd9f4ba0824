import { Play, Send } from 'lucide-react';
import { createContext, use, type ReactNode } from 'react';
import * as v from 'valibot';
import { MAX_NAME_LENGTH } from '../../machines/core/limits.ts';
import { ALL_LEVELS, LEVELS, type Level, type Player } from '../../machines/core/schema.ts';
import { playerWords } from '../text/messages/players.ts';
import { withDefaultNames } from '../text/names.ts';
import { Button } from './Button.tsx';
import { Select } from './Fields.tsx';
import { Form } from './Form.tsx';
import { uiWords } from './messages.ts';
import styles from './Seats.module.css';
import { createSetting, useLanguage, useText } from './settings.ts';
import { useStore } from './store.ts';

// The part of a setup form that all games share. What is typed for one game is there for the next.

/** A seat that is `open` is for a person on another device, who brings their own name. */
export interface Draft extends Player {
  readonly open?: boolean;
}

const draftSchema = v.object({
  name: v.string(),
  bot: v.optional(v.picklist(ALL_LEVELS)),
  open: v.optional(v.boolean()),
});
const drafts = createSetting('players', v.array(draftSchema), []);

function draftAt(all: readonly Draft[], seat: number): Draft {
  return all[seat] ?? { name: '' };
}

/** A level that was chosen for another game gives way to the next stronger one. */
function levelAmong(levels: readonly Level[], wanted: Level): Level | undefined {
  return ALL_LEVELS.slice(ALL_LEVELS.indexOf(wanted)).find((level) => levels.includes(level));
}

function change(seat: number, draft: Draft): void {
  const all = drafts.get();
  const length = Math.max(all.length, seat + 1);
  drafts.set(Array.from({ length }, (_, index) => (index === seat ? draft : draftAt(all, index))));
}

/** Whoever sits first in the form is taken to own the device. */
export const ownName = {
  get: (): string => draftAt(drafts.get(), 0).name,
  set: (name: string): void => change(0, { ...draftAt(drafts.get(), 0), name }),
};

export function openSecondSeat(): void {
  change(1, { name: draftAt(drafts.get(), 1).name, open: true });
}

/** Many levels are numbered, since their names alone do not tell their order. */
export function useComputerOptions(
  levels: readonly Level[] = LEVELS,
): (readonly [Level, string])[] {
  const { computerAt } = useText(uiWords);
  const names = useText(playerWords).levels;
  return levels.map((level, index) => [
    level,
    computerAt(levels === LEVELS ? names[level] : `${index + 1} ${names[level]}`),
  ]);
}

/** What the form shows once a seat is for another device. */
export const InviteOptions = createContext<ReactNode>(null);

/** The first `count` players, each with a default for an empty name. */
export function usePlayers(count: number, levels: readonly Level[] = LEVELS): Draft[] {
  const all = useStore(drafts);
  const { guest } = useText(uiWords);
  const seated = Array.from({ length: count }, (_, seat) => draftAt(all, seat));
  return withDefaultNames(
    seated.map(({ name, bot, open }) =>
      open ? { name: guest, open } : { name: bot ? '' : name, bot: bot && levelAmong(levels, bot) },
    ),
    useLanguage(),
  );
}

interface SeatsProps {
  readonly count: number;
  readonly levels?: readonly Level[];
}

export function Seats({ count, levels = LEVELS }: SeatsProps): ReactNode {
  const all = useStore(drafts);
  const words = useText(uiWords);
  const { unnamed } = useText(playerWords);
  const kinds: (readonly [Level | 'open' | undefined, string])[] = [
    [undefined, words.person] as const,
    ['open', words.elsewhere] as const,
    ...useComputerOptions(levels),
  ];
  return usePlayers(count, levels).map(({ name, bot }, seat) => {
    const draft = draftAt(all, seat);
    const kind = draft.open ? 'open' : bot;
    return (
      <div key={unnamed(seat)} className={styles.seat}>
        <input
          type="text"
          aria-label={words.nameOf(unnamed(seat))}
          placeholder={name}
          value={kind ? '' : draft.name}
          disabled={kind !== undefined}
          maxLength={MAX_NAME_LENGTH}
          autoComplete="off"
          spellCheck={false}
          onChange={({ target }) => change(seat, { ...draft, name: target.value })}
        />
        <Select<Level | 'open' | undefined>
          label={words.playedBy(unnamed(seat))}
          options={kinds}
          value={kind}
          onChange={(chosen) =>
            change(seat, {
              name: draft.name,
              ...(chosen === 'open' ? { open: true } : { bot: chosen }),
            })
          }
        />
      </div>
    );
  });
}

/** The options of who goes first: one of two players, or either at random. */
export function useFirstOptions(
  players: readonly Player[],
): (readonly [0 | 1 | 'random', string])[] {
  const { random } = useText(uiWords);
  return [
    ['random', random],
    [0, players[0]?.name ?? ''],
    [1, players[1]?.name ?? ''],
  ];
}

export function chooseFirst(choice: 0 | 1 | 'random'): 0 | 1 {
  if (choice !== 'random') return choice;
  return Math.random() < 1 / 2 ? 0 : 1;
}

interface StartFormProps {
  /** Other things to do, beneath the button. */
  readonly more?: ReactNode;
  readonly players: readonly Draft[];
  readonly onStart: () => void;
  readonly children: ReactNode;
}

export function StartForm({ players, onStart, children, more }: StartFormProps): ReactNode {
  const inviteOptions = use(InviteOptions);
  const invites = players.some(({ open }) => open);
  const words = useText(uiWords);
  return (
    <Form className={styles.form} onSubmit={onStart}>
      {children}
      {invites && inviteOptions}
      <Button type="submit" tone="accent" icon={invites ? Send : Play} className={styles.start}>
        {invites ? words.invite : words.start}
      </Button>
      {more}
    </Form>
  );
}
