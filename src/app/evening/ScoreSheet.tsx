import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { winsOf, type Sheet } from '../../../machines/room/sheet.ts';
import { titleOf } from '../../catalog/list.ts';
import { formats } from '../../text/format.ts';
import { People, Person } from '../../ui/Avatar.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Note } from '../../ui/Fields.tsx';
import { Scroller } from '../../ui/Scroller.tsx';
import { useLanguage, useText } from '../../ui/settings.ts';
import styles from './evening.module.css';
import { sheetWords } from './messages.ts';

export interface Scores {
  /** By person. */
  readonly names: readonly string[];
  readonly sheet: Sheet;
}

/** The others are on the sheet. */
const MOST_IN_A_LINE = 4;

function byWins({ names, sheet }: Scores): number[] {
  return [...names.keys()].toSorted((a, b) => winsOf(sheet, b) - winsOf(sheet, a));
}

/** Everybody's wins at each kind of game, the leader first. */
export function ScoreSheet(scores: Scores): ReactNode {
  const { names, sheet } = scores;
  const words = useText(sheetWords);
  const { rounded } = useText(formats);
  const language = useLanguage();
  return (
    <Scroller className={styles.sheet} label={words.sheet}>
      <table>
        <thead>
          <tr>
            <th scope="col">
              <span className="sr-only">{words.player}</span>
            </th>
            <th scope="col">{words.total}</th>
            {sheet.map(({ game, played }) => (
              <th key={game} scope="col">
                {titleOf(game, language)} <small>{words.times(played)}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <People names={names}>
            {byWins(scores).map((person) => (
              <tr key={person}>
                <th scope="row">
                  <Person seat={person} />
                </th>
                <td>{rounded(winsOf(sheet, person))}</td>
                {sheet.map(({ game, wins }) => (
                  <td key={game}>{wins[person] ? rounded(wins[person]) : '–'}</td>
                ))}
              </tr>
            ))}
          </People>
        </tbody>
      </table>
    </Scroller>
  );
}

/** The leaders in one line, which opens the sheet. */
export function EveningLine(scores: Scores): ReactNode {
  const { names, sheet } = scores;
  const words = useText(sheetWords);
  const { rounded } = useText(formats);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className={styles.line} onClick={() => setOpen(true)} data-evening>
        <span>{words.evening}:</span>{' '}
        <People names={names}>
          {byWins(scores)
            .slice(0, MOST_IN_A_LINE)
            .map((person) => (
              <span key={person}>
                <Person seat={person} /> <b>{rounded(winsOf(sheet, person))}</b>{' '}
              </span>
            ))}
        </People>
        <ChevronRight aria-hidden />
      </button>
      {isOpen && (
        <Dialog title={words.sheet} onClose={() => setOpen(false)}>
          <ScoreSheet {...scores} />
          <Note>{words.rule}</Note>
        </Dialog>
      )}
    </>
  );
}
