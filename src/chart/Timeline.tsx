import { Check, X } from 'lucide-react';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { Outline } from '../../machines/core/outline.ts';
import { useText } from '../ui/settings.ts';
import styles from './steps.module.css';
import { explain, guardsAsked, leavesOf, pathsIn, type GuardAnswer } from './explain.ts';
import { workbenchWords } from './messages/workbench.ts';
import { spanAround, type TimelineMoment } from './moments.ts';
import type { Cursor } from './useCursor.ts';
import type { Refusal, Watched } from './watched.ts';

interface TimelineProps extends Pick<Watched, 'sentenceOf'> {
  readonly outline: Outline;
  readonly moments: readonly TimelineMoment[];
  readonly cursor: Cursor;
  /** Whether there is room for only a step or two. */
  readonly isDocked: boolean;
}

function GuardAnswers({ answers }: { readonly answers: readonly GuardAnswer[] }): ReactNode {
  const words = useText(workbenchWords);
  return answers.map(({ guard, isYes }, index) => (
    <code key={index} className={styles.guard} data-answer={isYes}>
      {isYes ? <Check role="img" aria-label={words.yes} /> : <X role="img" aria-label={words.no} />}{' '}
      {guard}
    </code>
  ));
}

function eventOf({ step: { event } }: TimelineMoment): string | undefined {
  const { type, ...payload } = event ?? {};
  const fields = Object.entries(payload).filter(([, value]) => typeof value !== 'object');
  const values = fields.map(([key, value]) => `${key}: ${String(value)}`);
  return type && [type.replace('xstate.', ''), ...values].join('  ');
}

interface RefusedProps {
  readonly outline: Outline;
  readonly active: readonly string[];
  readonly refusal: Refusal;
}

/** Replaces the last move's steps, whose guards would otherwise seem to have allowed the refused one. */
export function Refused({ outline, active, refusal }: RefusedProps): ReactNode {
  const words = useText(workbenchWords);
  const { event, guards } = refusal;
  const named = guards?.map((guard) => ({ guard, isYes: false }));
  const answers = named ?? (event === undefined ? [] : guardsAsked(outline, active, event, []));
  return (
    <ol className={styles.steps}>
      <li className={styles.refused}>
        <b>{event === undefined ? words.moveRefused : words.refused(event)}</b>
        <GuardAnswers answers={answers} />
        {event !== undefined && answers.length === 0 && <span>{words.notTaken}</span>}
        <q>{refusal.reason()}</q>
      </li>
    </ol>
  );
}

interface RowProps extends TimelineProps {
  readonly moment: TimelineMoment;
  readonly place: number;
}

function Row({ outline, moments, cursor, sentenceOf, moment, place }: RowProps): ReactNode {
  const words = useText(workbenchWords);
  const from = moments[place - 1]?.step.state;
  const { transitions, guards, actions } = explain(outline, from, moment.step);
  const sources = transitions.map(({ source }) => source.split('.').at(-1)).join(', ');
  const reached = leavesOf(pathsIn(moment.step.state)).filter(
    (leaf) => transitions.length === 0 || !pathsIn(from).includes(leaf),
  );
  // A transition may lead back to where it came from.
  const targets = reached.length > 0 ? reached : transitions.flatMap((each) => each.targets);
  const way = [sources, targets.join(', ') || words.stays].filter(Boolean).join(' → ');
  const withoutTransition = moment.stimulus === undefined ? words.start : words.noTransition;
  return (
    <li>
      {moment.stimulus !== undefined && (
        <p className={styles.stimulus}>
          {words.stimulus} <b>{moment.stimulus}</b>
        </p>
      )}
      <button
        type="button"
        aria-current={place === cursor.index && 'step'}
        onClick={() => cursor.show(place)}
      >
        <b>{eventOf(moment) ?? (transitions.length > 0 ? 'always' : withoutTransition)}</b>
        <GuardAnswers answers={guards} />
        <span>{way}</span>
        {actions.length > 0 && <code className={styles.actions}>{actions.join(', ')}</code>}
        {moment.entries?.map((entry, line) => (
          <q key={line}>{sentenceOf?.(entry)}</q>
        ))}
      </button>
    </li>
  );
}

/** The microsteps of one event. */
export function Timeline(props: TimelineProps): ReactNode {
  const { outline, moments, cursor, isDocked } = props;
  const words = useText(workbenchWords);
  const [start, end] = spanAround(moments, cursor.index);
  const shown = moments.slice(start, end);
  const stays = guardsAsked(outline, pathsIn(shown.at(-1)?.step.state), '', []);

  // The marked step stays in view, unless that would hide a new move behind what merely follows it.
  const list = useRef<HTMLOListElement>(null);
  const marked = moments[cursor.index];
  const isCover = marked?.opens === false && marked.frame && marked.step.event;
  const row = !cursor.isPicked && (isDocked || isCover) ? 0 : cursor.index - start;
  useLayoutEffect(() => {
    const rows = list.current?.children;
    rows?.[0]?.scrollIntoView({ block: 'nearest' });
    rows?.[row]?.scrollIntoView({ block: isDocked ? 'start' : 'nearest' });
  }, [row, start, isDocked, marked?.step]);

  return (
    <ol ref={list} className={styles.steps}>
      {shown.map((moment, offset) => (
        <Row key={start + offset} {...props} moment={moment} place={start + offset} />
      ))}
      {stays.length > 0 && (
        <li className={styles.settles}>
          <span>{words.settles}</span> <GuardAnswers answers={stays} />
        </li>
      )}
    </ol>
  );
}
