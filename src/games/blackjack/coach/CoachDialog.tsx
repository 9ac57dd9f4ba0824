import { useState, type ReactNode } from 'react';
import {
  Dialog,
  labelled,
  Note,
  Segments,
  StoredSegments,
  StoredSwitch,
  useText,
} from 'spieltisch/react';
import type { Cell } from '../../../../machines/blackjack/advice/cells.ts';
import type { TableRules } from '../../../../machines/blackjack/setup.ts';
import { coachWords } from '../messages/coach.ts';
import { Chart } from './Chart.tsx';
import { Drills } from './Drills.tsx';
import { corrects, counting, COUNTINGS } from './settings.ts';
import { useStrategy } from './workers.ts';

const PAGES = ['chart', 'drills', 'table'] as const;

export interface CoachProps {
  readonly rules: TableRules;
  readonly current?: Cell;
}

function AtTheTable({ rules }: CoachProps): ReactNode {
  const words = useText(coachWords);
  return (
    <>
      <StoredSwitch label={words.corrects} store={corrects} />
      <Note>{words.correctsNote}</Note>
      <StoredSegments
        label={words.counting}
        options={labelled(COUNTINGS, words.countings)}
        store={counting}
      />
      <Note>{rules.penetration > 0 ? words.countingNote : words.needsShoe}</Note>
    </>
  );
}

export function CoachDialog({
  onClose,
  ...props
}: CoachProps & { readonly onClose: () => void }): ReactNode {
  const words = useText(coachWords);
  const [page, setPage] = useState<(typeof PAGES)[number]>('chart');
  const strategy = useStrategy(props.rules);
  function content(): ReactNode {
    if (page === 'table') return <AtTheTable {...props} />;
    if (typeof strategy === 'string') return <output>{words[strategy]}</output>;
    return page === 'chart' ? (
      <Chart strategy={strategy} {...props} />
    ) : (
      <Drills strategy={strategy} rules={props.rules} />
    );
  }
  return (
    <Dialog wide title={words.title} onClose={onClose}>
      <Segments
        isLabelHidden
        label={words.title}
        options={labelled(PAGES, words.pages)}
        value={page}
        onChange={setPage}
      />
      {content()}
    </Dialog>
  );
}
