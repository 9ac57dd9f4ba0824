import { useMemo, type ReactNode } from 'react';
import type { BoardProps } from '../table/page.ts';
import { Travel } from '../ui/Travel.tsx';
import { Names } from './Avatar.tsx';
import styles from './Board.module.css';
import { GameOver } from './End.tsx';
import { arrange } from './observation/arrange.ts';
import { Travellers, travellersIn } from './observation/Cards.tsx';
import { GridTargets } from './observation/Grid.tsx';
import { Picture } from './observation/Observation.tsx';
import { Picker } from './picker/MovePicker.tsx';
import { targetsOf } from './picker/targets.ts';
import { useChoice } from './picker/useChoice.ts';
import { Players } from './Players.tsx';

interface DefaultBoardProps extends BoardProps {
  /** Takes the middle of the table. The players, the hand and the buttons stay. */
  readonly children?: ReactNode;
}

/** The board of a game that brings none. */
export function DefaultBoard({ children, ...props }: DefaultBoardProps): ReactNode {
  const { seen, players, viewer } = props;
  const count = players.length;
  const { hand, middle } = useMemo(() => arrange(seen, count, viewer), [seen, count, viewer]);
  const travellers = useMemo(() => travellersIn(seen), [seen]);
  const choice = useChoice(props, hand !== undefined);
  const picture = children ?? (middle.length > 0 && <Picture fields={middle} />);

  if (props.ending) return <GameOver {...props}>{picture}</GameOver>;
  return (
    <Names value={players.map(({ name }) => name)}>
      <Travellers value={travellers}>
        <Travel className={styles.board} watch={seen}>
          <Players {...props} />
          <div className={styles.middle}>
            <GridTargets value={targetsOf(middle, choice)}>{picture}</GridTargets>
          </div>
          <Picker {...props} hand={hand} choice={choice} />
        </Travel>
      </Travellers>
    </Names>
  );
}
