import type { ReactNode } from 'react';
import * as v from 'valibot';
import type { Game } from '../../../../machines/core/game.ts';
import { moveFor } from '../../../../machines/core/policy.ts';
import { WAIT_SECONDS, type Wishes } from '../../../online/protocol.ts';
import { formatWait } from '../../../text/clock.ts';
import { clockWords } from '../../../text/messages/clock.ts';
import { Note, SelectRow, Switch } from '../../../ui/Fields.tsx';
import { useLanguage, useText } from '../../../ui/settings.ts';
import { eveningWords } from '../eveningWords.ts';
import { onlineWords } from '../messages.ts';
import styles from '../parts/online.module.css';

export const paceSchema = v.union([
  v.object({ days: v.number() }),
  v.object({ waitSeconds: v.number() }),
]);

/** A live table waits for seconds, and a slow one for days. */
export type Pace = v.InferOutput<typeof paceSchema>;

export const USUAL_PACE: Pace = { waitSeconds: WAIT_SECONDS.usual };
const WAITS = [15, WAIT_SECONDS.usual, 60, 120, 300];
const DAYS = [1, 3, 7, 14];

export interface TableChoices {
  readonly pace: Pace;
  readonly hints: boolean;
}

export function wishesFor(game: Game, setup: object, { pace, hints }: TableChoices): Wishes {
  const ofPace = 'days' in pace ? { setup: { ...setup, clock: pace } } : { setup, ...pace };
  return { game: game.id, hints, ...ofPace };
}

interface TableOptionsProps extends TableChoices {
  readonly game: Game;
  readonly onChange: (choices: TableChoices) => void;
}

/** The terms that any game has at a shared table. */
export function TableOptions({ game, pace, hints, onChange }: TableOptionsProps): ReactNode {
  const words = useText(eveningWords);
  const { allowHints } = useText(onlineWords);
  const language = useLanguage();
  const nameOf = (each: Pace): string =>
    'days' in each
      ? clockWords[language].daysForMove(each.days)
      : words.live(formatWait(each.waitSeconds));
  const paces = [
    ...WAITS.map((waitSeconds) => ({ waitSeconds })),
    ...DAYS.map((days) => ({ days })),
  ];
  // A program may have set the table up with another.
  const byName = new Map([...paces, pace].map((each) => [nameOf(each), each]));
  return (
    <>
      <div className={styles.pace}>
        <SelectRow
          label={words.pace}
          options={[...byName.keys()].map((name) => [name, name])}
          value={nameOf(pace)}
          onChange={(name) => onChange({ hints, pace: byName.get(name) ?? pace })}
        />
      </div>
      {'days' in pace && moveFor(game, 'timeOut') && <Note>{words.replacesClock}</Note>}
      <Switch
        label={allowHints}
        checked={hints}
        onChange={(isOn) => onChange({ pace, hints: isOn })}
      />
    </>
  );
}
