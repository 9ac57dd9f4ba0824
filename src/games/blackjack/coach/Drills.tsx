import { useState, type ReactNode } from 'react';
import { formats, randomSeed, type Score } from 'spieltisch/core';
import {
  Button,
  ButtonRow,
  CardRow,
  Note,
  noteAnswer,
  consumePress,
  useText,
} from 'spieltisch/react';
import {
  cellName,
  type Decision,
  type Strategy,
} from '../../../../machines/blackjack/advice/cells.ts';
import { moveNames } from '../../../../machines/blackjack/messages/words.ts';
import type { TableRules } from '../../../../machines/blackjack/setup.ts';
import { boardWords } from '../messages/board.ts';
import { coachWords } from '../messages/coach.ts';
import { HAND_MOVES } from '../views/moves.ts';
import styles from './coach.module.css';
import { dealDrill } from './drills.ts';
import { topicOf } from './scores.ts';
import { useScores } from './useScores.ts';

const SAMPLE_BET = 100;

function tally(all: readonly Score[]): string {
  const sum = (part: keyof Score): number => all.reduce((total, score) => total + score[part], 0);
  return `${sum('right')}/${sum('tried')}`;
}

function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}

interface DrillsProps {
  readonly strategy: Strategy;
  readonly rules: TableRules;
}

export function Drills({ strategy, rules }: DrillsProps): ReactNode {
  const words = useText(coachWords);
  const { dealer } = useText(boardWords);
  const names = useText(moveNames);
  const { rounded } = useText(formats);
  const record = useScores(rules);
  const [drill, setDrill] = useState(() => dealDrill(strategy, record, randomSeed()));
  const [answer, setAnswer] = useState<Decision | null>();
  const name = cellName(drill.cell);
  const ranked = strategy.cells[name] ?? [];
  const [best = 'stand', most = 0] = ranked[0] ?? [];
  const worths = new Map(ranked);

  function decide(decision: Decision): void {
    consumePress();
    noteAnswer(topicOf(rules), name, decision === best);
    setAnswer(decision);
  }
  function goOn(): void {
    consumePress();
    setDrill(dealDrill(strategy, record, randomSeed(), drill.cell));
    setAnswer(null);
  }
  function verdict(decision: Decision): string {
    if (decision === best) return words.right(names[best]);
    return words.drillWrong(
      names[best],
      rounded(SAMPLE_BET * (most - (worths.get(decision) ?? most))),
    );
  }

  return (
    <div className={styles.drill}>
      <figure>
        <figcaption>{words.hand}</figcaption>
        <CardRow cards={drill.hand} />
      </figure>
      <figure>
        <figcaption>{dealer}</figcaption>
        <CardRow cards={[drill.upCard]} />
      </figure>
      <output data-right={answer ? answer === best : undefined}>
        {answer ? verdict(answer) : words.question}
      </output>
      <ButtonRow>
        {answer ? (
          <Button key="next" ref={takeFocus} tone="accent" onClick={goOn}>
            {words.next}
          </Button>
        ) : (
          HAND_MOVES.filter((decision) => worths.has(decision)).map((decision) => (
            <Button
              key={decision}
              ref={answer === null && decision === 'stand' ? takeFocus : undefined}
              onClick={() => decide(decision)}
            >
              {names[decision]}
            </Button>
          ))
        )}
      </ButtonRow>
      <Note>
        {words.record(tally(record[name] ? [record[name]] : []), tally(Object.values(record)))}
      </Note>
    </div>
  );
}
