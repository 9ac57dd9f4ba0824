import { use, type ReactNode } from 'react';
import type { Game } from '../../machines/core/game.ts';
import { MAX_NAME_LENGTH } from '../../machines/core/limits.ts';
import { LEVELS, type Level } from '../../machines/core/schema.ts';
import { playerWords } from '../text/messages/players.ts';
import { Avatar, Person } from './Avatar.tsx';
import { Segments, Select, SelectRow } from './Fields.tsx';
import { uiWords } from './messages.ts';
import {
  atLevel,
  changeDraft,
  draftAt,
  drafts,
  Proposing,
  seatCountOf,
  usePlayers,
  useSeatCount,
} from './players.ts';
import styles from './Seats.module.css';
import { useText } from './settings.ts';
import { useStore } from './store.ts';

/** Many levels are numbered, since their names alone do not tell their order. */
export function useComputerOptions(
  levels: readonly Level[] = LEVELS,
  names?: SeatsProps['names'],
): (readonly [Level, string])[] {
  const { computerAt } = useText(uiWords);
  const { computer, level: usualName } = useText(playerWords);
  if (levels.length === 1) return levels.map((level) => [level, computer]);
  return levels.map((level, index) => {
    const name = names?.[level] ?? usualName(level);
    return [level, computerAt(levels === LEVELS ? name : `${index + 1} ${name}`)];
  });
}

/** The options of who goes first: one of two players, or either at random. For use in a `StartForm`. */
export function useFirstOptions(): (readonly [0 | 1 | 'random', ReactNode])[] {
  const { random } = useText(uiWords);
  return [
    ['random', random],
    [0, <Person key={0} seat={0} />],
    [1, <Person key={1} seat={1} />],
  ];
}

const MOST_SIDE_BY_SIDE = 8;

/** Chooses how many play, in a game that leaves a choice. */
export function SeatCount({ game }: { readonly game: Pick<Game, 'id' | 'players'> }): ReactNode {
  const { min, max } = game.players;
  const words = useText(uiWords);
  const count = useSeatCount(game);
  if (min === max || use(Proposing)) return null;
  const counts = Array.from({ length: max - min + 1 }, (_, more) => min + more);
  const Field = counts.length > MOST_SIDE_BY_SIDE ? SelectRow : Segments;
  return (
    <Field
      label={words.players}
      options={counts.map((each) => [each, String(each)])}
      value={count}
      onChange={seatCountOf(game).set}
    />
  );
}

interface SeatsProps {
  readonly count: number;
  readonly levels?: readonly Level[];
  /** For levels that are not the usual three. */
  readonly names?: Readonly<Record<Level, string>>;
}

export function Seats({ count, levels = LEVELS, names }: SeatsProps): ReactNode {
  const all = useStore(drafts);
  const words = useText(uiWords);
  const { unnamed } = useText(playerWords);
  const kinds: (readonly [string | undefined, string])[] = [
    [undefined, words.person] as const,
    ['open', words.elsewhere] as const,
    ...useComputerOptions(levels, names),
  ];
  const players = usePlayers(count, levels);
  const proposing = use(Proposing);
  if (proposing) return proposing.seats;
  return players.map(({ name, bot }, seat) => {
    const draft = draftAt(all, seat);
    const kind = draft.open ? 'open' : bot;
    return (
      <div key={unnamed(seat)} className={styles.seat}>
        <Avatar seat={seat} />
        <input
          type="text"
          aria-label={words.nameOf(unnamed(seat))}
          placeholder={name}
          value={kind ? '' : draft.name}
          disabled={kind !== undefined}
          maxLength={MAX_NAME_LENGTH}
          autoComplete="off"
          spellCheck={false}
          onChange={({ target }) => changeDraft(seat, { ...draft, name: target.value })}
        />
        <Select<string | undefined>
          label={words.playedBy(unnamed(seat))}
          options={kinds}
          value={kind}
          onChange={(chosen) =>
            changeDraft(seat, {
              name: draft.name,
              ...(chosen === 'open' ? { open: true } : atLevel(chosen, levels)),
            })
          }
        />
      </div>
    );
  });
}
