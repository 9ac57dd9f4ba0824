import { useMemo, type ReactNode } from 'react';
import { MARK_SIGNS } from '../../../machines/core/files.ts';
import { standingOf } from '../../../machines/core/standing.ts';
import { accuracyOf, chancesOf, MARKS } from '../../advice/judging.ts';
import { verdictWords } from '../../advice/messages.ts';
import { matchAt, meaningOf, nameAt, whenAt } from '../../advice/verdicts.ts';
import { formats } from '../../text/format.ts';
import { LineChart } from '../../ui/LineChart.tsx';
import { Scroller } from '../../ui/Scroller.tsx';
import { replayWords } from './messages.ts';
import { soleSeatOf } from './ownSeats.ts';
import styles from './replay.module.css';
import type { Review } from './wording.ts';

/** The list reaches this far from the shown move, so that a long game is as quick as a short one. */
const LISTED = 100;

export function Graph(review: Review): ReactNode {
  const { game, stops, judgements, names, language, ownSeats, index, onShow } = review;
  const side = soleSeatOf(ownSeats) ?? 0;
  const words = replayWords[language];
  const { number, percent } = formats[language];
  const isDuel = !game.measure;
  const scores = useMemo(() => stops.map(({ match }) => standingOf(match).scores), [stops]);
  const last = matchAt(review, stops.length - 1);
  const isDecided = game.series?.(last.setup, last.snapshot)?.isLast ?? true;
  const winner = isDecided ? standingOf(last).winner : null;
  const end =
    judgements.length === stops.length - 1 && winner !== null ? [Number(winner === side)] : [];
  const series = isDuel
    ? [{ name: names[side] ?? '', values: [...chancesOf(judgements, side), ...end] }]
    : names.map((name, seat) => ({ name, values: scores.map((all) => all[seat] ?? 0) }));
  const marks = judgements.flatMap(({ index: at, mark }) =>
    mark ? { at, sign: MARK_SIGNS[mark] } : [],
  );
  return (
    <LineChart
      label={isDuel ? words.chances : words.chips}
      format={isDuel ? percent : number}
      range={isDuel ? [0, 1] : undefined}
      length={stops.length}
      cursor={index}
      onPick={onShow}
      {...{ series, marks }}
    />
  );
}

function Accuracies({ judgements, names, language }: Review): ReactNode {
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
          const accuracy = accuracyOf(judgements, seat);
          return (
            <tr key={name}>
              <th scope="row" className="ellipsis">
                {name}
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
  const { marks, legend } = verdictWords[review.language];
  return (
    <figure className={styles.legend}>
      <figcaption>{legend[review.game.measure ? 'house' : 'duel']}</figcaption>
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
            <small className="ellipsis">
              {whenAt(review, before)} · {names[made?.seat ?? 0]}
            </small>
            <span>{nameAt(review, before, made?.move ?? '')}</span>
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
      <Accuracies {...review} />
      <Legend {...review} />
      <Graph {...review} />
      <Moves {...review} />
    </div>
  );
}
