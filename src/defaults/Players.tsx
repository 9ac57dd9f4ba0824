import { Check, Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Seat } from '../../machines/core/types.ts';
import { kitWords } from '../kit/messages.ts';
import { Plate } from '../kit/Plate.tsx';
import type { BoardProps } from '../table/page.ts';
import { useText } from '../ui/settings.ts';
import { defaultWords } from './messages.ts';
import { labelOf, suggests } from './observation/keys.ts';
import type { Plain } from './observation/shape.ts';
import { Word } from './observation/Word.tsx';
import styles from './Players.module.css';
import { moversOf, useArrangement } from './props.ts';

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

function scoreOf(value: Plain | undefined): ReactNode {
  return value?.kind === 'number' ? value.number : value && <Word value={value} />;
}

/** A plate for each player, with their score, their clock and what the observation lists by seat. */
export function Players(props: BoardProps): ReactNode {
  const { players } = props;
  const words = useText(kitWords);
  const { scores, plates } = useArrangement(props);
  const movers = moversOf(props);
  return (
    <ul className={styles.players} aria-label={words.players} data-count={players.length}>
      {players.map((_, seat) => (
        <li key={seat}>
          <Plate
            seat={seat}
            score={scoreOf(scores?.values[seat]) ?? props.scores?.[seat]}
            isMover={movers.includes(seat)}
            mark={<OutMark forfeited={props.forfeited} seat={seat} />}
          >
            {plates.map(({ key, values }) => (
              <Detail key={key} name={key} value={values[seat]} />
            ))}
          </Plate>
        </li>
      ))}
    </ul>
  );
}
