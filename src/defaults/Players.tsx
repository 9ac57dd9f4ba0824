import { Check, Flag } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { Seat } from '../../machines/core/game.ts';
import { ClockFace } from '../table/ClockFace.tsx';
import type { BoardProps } from '../table/page.ts';
import { CountUp } from '../ui/CountUp.tsx';
import { useText } from '../ui/settings.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { defaultWords } from './messages.ts';
import { arrange } from './observation/arrange.ts';
import { labelOf, suggests } from './observation/keys.ts';
import type { Plain } from './observation/shape.ts';
import { Word } from './observation/Word.tsx';
import styles from './Players.module.css';
import { moversOf } from './seats.ts';

export function OutMark({
  forfeited,
  seat,
}: Pick<BoardProps, 'forfeited'> & { readonly seat: Seat }): ReactNode {
  const words = useText(defaultWords);
  return (
    forfeited?.includes(seat) && <Flag className={styles.out} role="img" aria-label={words.isOut} />
  );
}

/** A yes is a tick. A no keeps its room, so that the plate does not change its size. */
function Detail({
  name,
  value,
}: {
  readonly name: string;
  readonly value: Plain | undefined;
}): ReactNode {
  const words = useText(defaultWords);
  const label = suggests(name, 'handSize') ? words.cards : labelOf(name);
  if (value?.kind === 'flag') {
    return (
      <span className={styles.flag} data-on={value.isOn}>
        <Check aria-hidden /> {label}
      </span>
    );
  }
  return (
    <span>
      {label}{' '}
      <b>
        <Word value={value ?? { kind: 'nothing' }} />
      </b>
    </span>
  );
}

function Score({ value }: { readonly value: Plain }): ReactNode {
  const words = useText(defaultWords);
  return (
    <span className={styles.score} data-score>
      <span className="sr-only">{words.score}: </span>
      {value.kind === 'number' ? <CountUp value={value.number} /> : <Word value={value} />}
    </span>
  );
}

/** A plate for each player, with their score, their clock and what the observation lists by seat. */
export function Players(props: BoardProps): ReactNode {
  const { seen, players, viewer } = props;
  const words = useText(defaultWords);
  const count = players.length;
  const { scores, plates } = useMemo(() => arrange(seen, count, viewer), [seen, count, viewer]);
  const running = props.scores?.map((number): Plain => ({ kind: 'number', number }));
  const movers = moversOf(props);
  const names = players.map(({ name }) => name);
  return (
    <ul className={styles.players} aria-label={words.players} data-count={count}>
      {names.map((name, seat) => {
        const score = scores?.values[seat] ?? running?.[seat];
        return (
          <li key={seat} className={styles.plate} aria-current={movers.includes(seat)}>
            <span className={styles.who}>
              <Avatar seat={seat} />
              <b className="ellipsis">{name}</b>
              <OutMark forfeited={props.forfeited} seat={seat} />
            </span>
            {movers.includes(seat) && <span className="sr-only">{words.toMove}</span>}
            {score && <Score value={score} />}
            <span className={styles.values}>
              {plates.map(({ key, values }) => (
                <Detail key={key} name={key} value={values[seat]} />
              ))}
              <ClockFace seat={seat} name={name} />
            </span>
          </li>
        );
      })}
    </ul>
  );
}
