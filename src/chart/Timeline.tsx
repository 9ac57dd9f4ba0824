import { Check, ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight, X } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import type { Outline } from '../../machines/core/outline.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { useText } from '../ui/settings.ts';
import styles from './Diagram.module.css';
import { explain, guardsAsked, leavesOf, pathsIn, type Answer } from './explain.ts';
import { workbenchWords } from './messages/workbench.ts';
import { spanAround, type Moment } from './moments.ts';
import type { Watched } from './watched.ts';

interface TimelineProps extends Pick<Watched, 'sentenceOf' | 'refused'> {
  readonly outline: Outline;
  readonly moments: readonly Moment[];
  readonly index: number;
  /** Null follows the game again. */
  readonly onShow: (index: number | null) => void;
}

export function StepButtons({ moments, index, onShow }: TimelineProps): ReactNode {
  const words = useText(workbenchWords);
  const last = moments.length - 1;
  const show = (target: number): void => onShow(target >= last ? null : Math.max(0, target));
  const [start, end] = spanAround(moments, index);
  function step(event: KeyboardEvent): void {
    if (event.key === 'ArrowLeft') show(index - 1);
    if (event.key === 'ArrowRight') show(index + 1);
  }
  return (
    <div
      role="toolbar"
      tabIndex={-1}
      aria-label={words.timeline}
      className={styles.stepper}
      onKeyDown={step}
    >
      <IconButton
        icon={ChevronsLeft}
        label={words.earlierEvent}
        unavailable={index <= 0}
        onClick={() => show(index > start ? start : spanAround(moments, start - 1)[0])}
      />
      <IconButton
        icon={ChevronLeft}
        label={words.earlierStep}
        unavailable={index <= 0}
        onClick={() => show(index - 1)}
      />
      <Button tone={index < last ? 'accent' : 'quiet'} onClick={() => onShow(null)}>
        {index < last ? words.backToNow : words.now}
      </Button>
      <IconButton
        icon={ChevronRight}
        label={words.laterStep}
        unavailable={index >= last}
        onClick={() => show(index + 1)}
      />
      <IconButton
        icon={ChevronsRight}
        label={words.laterEvent}
        unavailable={index >= last}
        onClick={() => show(end)}
      />
    </div>
  );
}

function Answers({ answers }: { readonly answers: readonly Answer[] }): ReactNode {
  const words = useText(workbenchWords);
  return answers.map(({ guard, isYes }, index) => (
    <code key={index} className={styles.guard} data-answer={isYes}>
      {isYes ? <Check role="img" aria-label={words.yes} /> : <X role="img" aria-label={words.no} />}{' '}
      {guard}
    </code>
  ));
}

function eventOf({ step: { event } }: Moment): string | undefined {
  const { type, ...payload } = event ?? {};
  const fields = Object.entries(payload).filter(([, value]) => typeof value !== 'object');
  const values = fields.map(([key, value]) => `${key}: ${String(value)}`);
  return type && [type.replace('xstate.', ''), ...values].join('  ');
}

/** The microsteps of one event. */
export function Timeline(props: TimelineProps): ReactNode {
  const { outline, moments, index, onShow, sentenceOf, refused } = props;
  const words = useText(workbenchWords);
  const [start, end] = spanAround(moments, index);
  const shown = moments.slice(start, end);
  const settled = pathsIn(shown.at(-1)?.step.state);
  const stays = guardsAsked(outline, settled, '', []);
  const refusal =
    refused !== undefined && index === moments.length - 1
      ? guardsAsked(outline, settled, refused, [])
      : undefined;
  return (
    <ol className={styles.steps}>
      {refusal && (
        <li className={styles.refused}>
          <b>{words.refused(refused ?? '')}</b>
          {refusal.length > 0 ? <Answers answers={refusal} /> : <span>{words.notTaken}</span>}
        </li>
      )}
      {shown.map((moment, offset) => {
        const place = start + offset;
        const from = moments[place - 1]?.step.state;
        const { transitions, guards, actions } = explain(outline, from, moment.step);
        const sources = transitions.map(({ source }) => source.split('.').at(-1)).join(', ');
        const reached = leavesOf(pathsIn(moment.step.state)).filter(
          (leaf) => transitions.length === 0 || !pathsIn(from).includes(leaf),
        );
        return (
          <li key={place}>
            <button
              type="button"
              aria-current={place === index && 'step'}
              onClick={() => onShow(place === moments.length - 1 ? null : place)}
            >
              <b>{eventOf(moment) ?? (transitions.length > 0 ? 'always' : words.start)}</b>
              <span>{[sources, reached.join(', ')].filter(Boolean).join(' → ')}</span>
              <Answers answers={guards} />
              {actions.length > 0 && <code className={styles.actions}>{actions.join(', ')}</code>}
              {moment.entries?.map((entry, line) => (
                <q key={line}>{sentenceOf?.(entry)}</q>
              ))}
            </button>
          </li>
        );
      })}
      {stays.length > 0 && (
        <li className={styles.settles}>
          <span>{words.settles}</span> <Answers answers={stays} />
        </li>
      )}
    </ol>
  );
}
