import { useMemo, type ReactNode } from 'react';
import { present } from '../../../machines/core/result.ts';
import type { Opened } from '../../games/open.ts';
import { formats } from '../../text/format.ts';
import { nameMove } from '../../text/moves.ts';
import { namesOf } from '../../text/names.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Complaint, Note } from '../../ui/Fields.tsx';
import { LineChart } from '../../ui/LineChart.tsx';
import { useLanguage, useText } from '../../ui/settings.ts';
import { chancesOf, costliest, type Judgement, type Moment } from './judging.ts';
import { replayWords } from './messages.ts';
import styles from './replay.module.css';
import type { Review } from './useReview.ts';

interface ReviewProps {
  readonly game: Opened;
  readonly moments: readonly Moment[];
  readonly review: Review;
  readonly index: number;
  readonly onShow: (index: number) => void;
  readonly onClose: () => void;
}

function Graph({ game: { kit, match }, moments, review, index }: ReviewProps): ReactNode {
  const words = useText(replayWords);
  const language = useLanguage();
  const { number, percent } = formats[language];
  const isDuel = kit.contest === 'duel';
  const scores = useMemo(
    () => moments.map(({ snapshot }) => kit.game.standing(snapshot).scores),
    [kit, moments],
  );
  const results = review.status === 'done' ? kit.results(match) : [];
  const series = namesOf(match.setup.players, language).map((name, seat) => ({
    name,
    values: isDuel
      ? [...chancesOf(review.judgements, seat), ...results.slice(seat, seat + 1)]
      : scores.map((all) => all[seat] ?? 0),
  }));
  const label = isDuel ? words.chances : words.chips;
  return (
    <section className={styles.part}>
      <h3>{label}</h3>
      <LineChart
        label={label}
        series={series}
        format={isDuel ? percent : number}
        range={isDuel ? [0, 1] : undefined}
        length={moments.length}
        cursor={index}
      />
    </section>
  );
}

function Progress({ review, moments }: ReviewProps): ReactNode {
  const words = useText(replayWords);
  const [done, total] = [review.judgements.length, moments.length - 1];
  if (review.status === 'done') return <Note>{words.reviewNote}</Note>;
  const isRunning = review.status === 'running';
  return (
    <div className={styles.progress}>
      <label>
        {isRunning ? words.progress(Math.min(done + 1, total), total) : words.moveOf(done, total)}
        <progress value={done} max={total} />
      </label>
      <Button onClick={isRunning ? review.cancel : review.run}>
        {isRunning ? words.cancel : words.goOn}
      </Button>
    </div>
  );
}

function Mistake({
  judgement,
  ...props
}: ReviewProps & { readonly judgement: Judgement }): ReactNode {
  const words = useText(replayWords);
  const language = useLanguage();
  const { kit, match } = props.game;
  const { index, seat, played, advice } = judgement;
  const { snapshot } = present(props.moments[index], 'a moment');
  const line = (label: string, move: string): ReactNode => (
    <>
      <small>{label}</small>
      <span>{nameMove(kit, snapshot, move, language)}</span>
      <span>{kit.words[language].worth(advice.values[move] ?? 0)}</span>
    </>
  );
  return (
    <button type="button" className={styles.mistake} onClick={() => props.onShow(index)}>
      <b className="ellipsis">
        {kit.words[language].when(kit.game.observe(snapshot, seat), index)} ·{' '}
        {namesOf(match.setup.players, language)[seat]}
      </b>
      {line(words.made, played)}
      {line(words.better, advice.move)}
    </button>
  );
}

export function ReviewDialog(props: ReviewProps): ReactNode {
  const words = useText(replayWords);
  const { status, judgements } = props.review;
  const mistakes = costliest(judgements);
  return (
    <Dialog wide title={words.review} onClose={props.onClose}>
      <Progress {...props} />
      {status === 'failed' && <Complaint>{words.failed}</Complaint>}
      <Graph {...props} />
      <section className={styles.part}>
        <h3>{words.costliest}</h3>
        {mistakes.map((judgement) => (
          <Mistake key={judgement.index} judgement={judgement} {...props} />
        ))}
        {status === 'done' && mistakes.length === 0 && <Note>{words.flawless}</Note>}
      </section>
    </Dialog>
  );
}
