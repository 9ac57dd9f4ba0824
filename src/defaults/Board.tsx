import { useMemo, type ReactNode } from 'react';
import { CardTable } from '../kit/CardTable.tsx';
import type { BoardProps } from '../table/page.ts';
import styles from './Board.module.css';
import { GameOver } from './End.tsx';
import { Travellers, travellersIn } from './observation/Cards.tsx';
import { GridTargets } from './observation/Grid.tsx';
import { FittedFields } from './observation/Observation.tsx';
import { isEmpty } from './observation/shape.ts';
import { Picker } from './picker/MovePicker.tsx';
import { targetsOf } from './picker/targets.ts';
import { useChoice } from './picker/useChoice.ts';
import { Players } from './Players.tsx';
import { useArrangement } from './props.ts';

interface DefaultBoardProps extends BoardProps {
  /** Takes the middle of the table. The players, the hand and the buttons stay. */
  readonly children?: ReactNode;
}

/** The board of a game that has none of its own. */
export function DefaultBoard({ children, ...props }: DefaultBoardProps): ReactNode {
  const { seen } = props;
  const { hand, middle } = useArrangement(props);
  const travellers = useMemo(() => travellersIn(seen), [seen]);
  const choice = useChoice(props, hand !== undefined);
  const targets = children ? undefined : targetsOf(middle, choice);

  if (props.ending) {
    const left = middle.filter(({ shape }) => !isEmpty(shape));
    return (
      <GameOver {...props}>
        {children ?? (left.length > 0 && <FittedFields fields={left} />)}
      </GameOver>
    );
  }
  return (
    <Travellers value={travellers}>
      <CardTable className={styles.board} seen={seen} legal={choice.routes}>
        <Players {...props} />
        <div className={styles.middle} data-drop="middle">
          <GridTargets value={targets}>{children ?? <FittedFields fields={middle} />}</GridTargets>
        </div>
        <Picker
          {...props}
          hand={hand}
          choice={choice}
          isOnGrid={targets?.areAll}
          hasGrid={middle.some(({ shape }) => shape.kind === 'grid')}
        />
      </CardTable>
    </Travellers>
  );
}
