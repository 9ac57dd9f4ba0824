import { Printer } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Button, Note, Switch, useLanguage, useText } from 'spieltisch/react';
import {
  cellName,
  DECISIONS,
  type Cell,
  type Decision,
  type Row,
  type Strategy,
} from '../../../../machines/blackjack/advice/cells.ts';
import { ACE } from '../../../../machines/blackjack/advice/shoe.ts';
import { moveNames } from '../../../../machines/blackjack/messages/words.ts';
import type { TableRules } from '../../../../machines/blackjack/setup.ts';
import { boardWords } from '../messages/board.ts';
import { coachWords } from '../messages/coach.ts';
import { termsOf } from '../messages/terms.ts';
import styles from './coach.module.css';
import { KINDS, ROWS, UP_CARDS } from './drills.ts';
import type { Scores } from './scores.ts';
import { useScores } from './useScores.ts';

interface ChartProps {
  readonly strategy: Strategy;
  readonly rules: TableRules;
  readonly current?: Cell;
  readonly record?: Scores;
}

/** These are not allowed on every hand of a cell. */
const FIRST_ONLY: readonly Decision[] = ['double', 'surrender'];

function showCell(element: HTMLElement | null): void {
  requestAnimationFrame(() => element?.scrollIntoView({ block: 'center' }));
}

interface AnswerProps extends ChartProps {
  readonly cell: Cell;
}

function Answer({ strategy, current, record, cell }: AnswerProps): ReactNode {
  const words = useText(coachWords);
  const { keys } = useText(boardWords);
  const names = useText(moveNames);
  const name = cellName(cell);
  const ranked = strategy.cells[name]?.map(([decision]) => decision) ?? [];
  const [best = 'stand'] = ranked;
  const otherwise = ranked.find((decision) => !FIRST_ONLY.includes(decision)) ?? 'hit';
  const isCurrent = current !== undefined && cellName(current) === name;
  const score = record?.[name];
  return (
    <td
      ref={isCurrent ? showCell : undefined}
      data-decision={best}
      aria-current={isCurrent || undefined}
    >
      <span aria-hidden>
        {keys[best]}
        {FIRST_ONLY.includes(best) && otherwise !== 'hit' && keys[otherwise].toLowerCase()}
      </span>
      <span className="sr-only">
        {isCurrent ? `${names[best]}, ${words.current}` : names[best]}
      </span>
      {score && <small>{`${score.right}/${score.tried}`}</small>}
    </td>
  );
}

function Tables(props: ChartProps): ReactNode {
  const words = useText(coachWords);
  const { keys } = useText(boardWords);
  const names = useText(moveNames);
  const card = (value: number): string => (value === ACE ? words.ace : String(value));
  const labelOf = ({ kind, value }: Row): string =>
    kind === 'pair' ? `${card(value)} ${card(value)}` : String(value);
  const kinds = KINDS.filter((kind) => kind !== 'pair' || props.rules.maxHands > 1);
  return (
    <div className={styles.chart}>
      <ul>
        {DECISIONS.filter((decision) => decision !== 'surrender' || props.rules.surrender).map(
          (decision) => (
            <li key={decision}>
              <b data-decision={decision}>{keys[decision]}</b> {names[decision]}
            </li>
          ),
        )}
      </ul>
      {kinds.map((kind) => (
        <table key={kind}>
          <thead>
            <tr>
              <th scope="col">{words.kinds[kind]}</th>
              {UP_CARDS.map((upCard) => (
                <th key={upCard} scope="col">
                  {card(upCard)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {ROWS[kind].map((value) => (
              <tr key={value}>
                <th scope="row">{labelOf({ kind, value })}</th>
                {UP_CARDS.map((upCard) => (
                  <Answer key={upCard} {...props} cell={{ kind, value, upCard }} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
      <Note>
        {words.against} {words.otherwise} {termsOf(props.rules, useLanguage()).join(' · ')}
      </Note>
    </div>
  );
}

export function Chart({ strategy, rules, current }: ChartProps): ReactNode {
  const words = useText(coachWords);
  const [showsAccuracy, setShowsAccuracy] = useState(false);
  const record = useScores(rules);
  return (
    <>
      <Tables {...{ strategy, rules, current }} record={showsAccuracy ? record : undefined} />
      <Switch label={words.showsAccuracy} checked={showsAccuracy} onChange={setShowsAccuracy} />
      <Button icon={Printer} onClick={() => print()}>
        {words.print}
      </Button>
      {createPortal(
        <div className={styles.paper}>
          <Tables {...{ strategy, rules }} />
        </div>,
        document.body,
      )}
    </>
  );
}
