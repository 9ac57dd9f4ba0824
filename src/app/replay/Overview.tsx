import type { ReactNode } from 'react';
import { isAdvised } from '../../../machines/core/advisor.ts';
import { MARK_SIGNS } from '../../../machines/core/format.ts';
import { accuracyOf, MARKS } from '../../advice/judging.ts';
import { measureWords } from '../../advice/measures.ts';
import { verdictWords } from '../../advice/messages.ts';
import { meaningOf, nameAt, whenAt } from '../../advice/verdicts.ts';
import { formats } from '../../text/format.ts';
import { Avatar, Person } from '../../ui/Avatar.tsx';
import { Scroller } from '../../ui/Scroller.tsx';
import { Graph, hasGraph } from './Graph.tsx';
import { replayWords } from './messages.ts';
import styles from './replay.module.css';
import type { Review } from './wording.ts';

/** The list reaches this far from the shown move, so that a long game is as quick as a short one. */
const LISTED = 100;

function Accuracies({ game, judgements, names, language }: Review): ReactNode {
  const words = replayWords[language];
  const { accuracy: heading, marks } = verdictWords[language];
  return (
    <table className={styles.accuracies}>
      <thead>
        <tr>
          <th>{words.player}</th>
          <th>{heading}</th>
          {MARKS.map((mark) => (
            <th key={mark} data-mark={mark} aria-label={marks[mark]}>
              {MARK_SIGNS[mark]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {names.map((name, seat) => {
          const accuracy = accuracyOf(game, judgements, seat);
          return (
            <tr key={name}>
              <th scope="row">
                <Person seat={seat} />
              </th>
              <td>{accuracy === undefined ? '–' : formats[language].percent(accuracy)}</td>
              {MARKS.map((mark) => (
                <td key={mark}>
                  {judgements.filter((each) => each.seat === seat && each.mark === mark).length}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Legend(review: Review): ReactNode {
  const { game, names, language } = review;
  const { marks } = verdictWords[language];
  return (
    <figure className={styles.legend}>
      <figcaption>{measureWords(game, names.length, language).legend}</figcaption>
      <dl>
        {MARKS.map((mark) => (
          <div key={mark}>
            <dt data-mark={mark}>
              <span aria-hidden>{MARK_SIGNS[mark]}</span> {marks[mark]}
            </dt>
            <dd>{meaningOf(review, mark)}</dd>
          </div>
        ))}
      </dl>
    </figure>
  );
}

function keepInView(element: HTMLElement | null): void {
  const list = element?.closest('[data-scrolls]');
  if (element && list) list.scrollTop = element.offsetTop - list.clientHeight / 2;
}

/** A marked move leads to the position before it, where the better one can be shown. */
function Moves(review: Review): ReactNode {
  const { stops, judgements, names, language, index, onShow } = review;
  const words = replayWords[language];
  const first = Math.max(0, index - LISTED);
  const current = judgements[index]?.mark ? index : index - 1;
  return (
    <Scroller className={styles.moves} label={words.moves}>
      {stops.slice(first + 1, index + LISTED).map(({ made }, offset) => {
        const before = first + offset;
        const { seat = 0, move = '' } = made ?? {};
        const { mark } = judgements[before] ?? {};
        return (
          <button
            key={before}
            ref={before === current ? keepInView : undefined}
            type="button"
            tabIndex={-1}
            aria-current={before === current}
            onClick={() => onShow(mark ? before : before + 1)}
          >
            <small>
              <Avatar seat={seat} />
              <span className="ellipsis">{whenAt(review, before)}</span>
              <span className="sr-only">{names[seat]}</span>
            </small>
            <span>{nameAt(review, { index: before, seat }, move)}</span>
            {mark && (
              <b data-mark={mark} role="img" aria-label={verdictWords[language].marks[mark]}>
                {MARK_SIGNS[mark]}
              </b>
            )}
          </button>
        );
      })}
    </Scroller>
  );
}

/** The whole game at a glance. */
export function Overview(review: Review): ReactNode {
  return (
    <div className={styles.overview}>
      {isAdvised(review.game) && <Accuracies {...review} />}
      {isAdvised(review.game) && <Legend {...review} />}
      {hasGraph(review) && <Graph {...review} />}
      <Moves {...review} />
    </div>
  );
}
