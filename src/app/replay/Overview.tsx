import { useMemo, type ReactNode } from 'react';
import { MARK_SIGNS } from '../../../machines/core/files.ts';
import { formats } from '../../text/format.ts';
import { LineChart } from '../../ui/LineChart.tsx';
import { Scroller } from '../../ui/Scroller.tsx';
import { accuracyOf, chancesOf } from './judging.ts';
import { replayWords } from './messages.ts';
import styles from './replay.module.css';
import { matchAt, nameAt, type Review } from './wording.ts';

/** The list reaches this far from the shown move, so that a long game is as quick as a short one. */
const LISTED = 100;

export function Graph(review: Review): ReactNode {
  const { kit, stops, judgements, names, language, index, onShow } = review;
  const words = replayWords[language];
  const { number, percent } = formats[language];
  const isDuel = kit.contest === 'duel';
  const scores = useMemo(
    () => stops.map(({ match }) => kit.game.standing(match.snapshot).scores),
    [kit, stops],
  );
  const last = matchAt(review, stops.length - 1);
  const isDecided = kit.seriesOf?.(last)?.isLast ?? true;
  const winner = isDecided ? kit.game.standing(last.snapshot).winner : null;
  const end =
    judgements.length === stops.length - 1 && winner !== null ? [Number(winner === 0)] : [];
  const series = isDuel
    ? [{ name: names[0] ?? '', values: [...chancesOf(judgements, 0), ...end] }]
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
  const signs = Object.entries(MARK_SIGNS);
  return (
    <table className={styles.accuracies}>
      <thead>
        <tr>
          <th>{words.player}</th>
          <th>{words.accuracy}</th>
          {signs.map(([mark, sign]) => (
            <th key={mark} data-mark={mark}>
              {sign}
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
              {signs.map(([mark]) => (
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

function keepInView(element: HTMLElement | null): void {
  const list = element?.closest('[data-scrolls]');
  if (element && list) list.scrollTop = element.offsetTop - list.clientHeight / 2;
}

/** A marked move leads to the position before it, where the better one can be shown. */
function Moves(review: Review): ReactNode {
  const { kit, stops, judgements, names, language, index, onShow } = review;
  const words = replayWords[language];
  const first = Math.max(0, index - LISTED);
  const current = judgements[index]?.mark ? index : index - 1;
  return (
    <Scroller className={styles.moves} label={words.moves}>
      {stops.slice(first + 1, index + LISTED).map(({ made }, offset) => {
        const before = first + offset;
        const { mark } = judgements[before] ?? {};
        const { game, snapshot } = matchAt(review, before);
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
              {kit.words[language].when(game.observe(snapshot, 'nobody'), before)} ·{' '}
              {names[made?.seat ?? 0]}
            </small>
            <span>{nameAt(review, before, made?.move ?? '')}</span>
            {mark && (
              <b data-mark={mark} role="img" aria-label={words.marks[mark]}>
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
      <Graph {...review} />
      <Moves {...review} />
    </div>
  );
}
