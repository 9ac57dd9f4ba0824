import { Lightbulb, List, RotateCw } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import type { Advice } from '../../machines/core/question.ts';
import type { GameWords } from '../../machines/core/words.ts';
import { reasonsOf } from '../text/game-words.ts';
import { IconButton } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { catchFocus } from '../ui/focus.ts';
import { uiWords } from '../ui/messages.ts';
import { useText } from '../ui/settings.ts';
import { Trailing } from '../ui/Trailing.tsx';
import styles from './Hint.module.css';
import { tableWords } from './messages.ts';
import { adviceOf, type Asked } from './view.ts';

interface OptionsProps {
  readonly advice: Advice;
  readonly seen: object;
  readonly gameWords: GameWords;
  readonly nameMove: (move: string) => string;
}

function Options({ advice, seen, gameWords, nameMove }: OptionsProps): ReactNode {
  const words = useText(tableWords);
  const ranked = Object.entries(advice.values).toSorted(([, a], [, b]) => b - a);
  return (
    <table className={styles.options}>
      <thead>
        <tr>
          <th>{words.option}</th>
          <th>{gameWords.worthIs}</th>
        </tr>
      </thead>
      <tbody>
        {ranked.map(([move, value]) => (
          <tr key={move} aria-current={move === advice.move}>
            <td>{nameMove(move)}</td>
            <td>{gameWords.worth(value, seen, move)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface HintProps extends Omit<OptionsProps, 'advice'> {
  readonly asked: Asked;
  readonly onRetry: () => void;
}

/** The best move, and every option: beneath it where there is room, else a tap away. */
export function Hint({ asked, onRetry, ...wording }: HintProps): ReactNode {
  const words = useText(tableWords);
  const { tryAgain } = useText(uiWords);
  const answer = useRef<HTMLOutputElement>(null);
  const [isListOpen, setListOpen] = useState(false);
  const advice = adviceOf(asked);
  const value = advice?.values[advice.move];
  const options = advice && value !== undefined && <Options advice={advice} {...wording} />;

  function retry(): void {
    onRetry();
    catchFocus(answer.current);
  }

  return (
    <section className={styles.hint} aria-label={words.hint}>
      <div className={styles.line}>
        <Lightbulb aria-hidden />
        <output ref={answer} tabIndex={-1}>
          {asked === 'thinking' && words.hintThinking}
          {asked === 'failed' && words.hintFailed}
          {advice && wording.nameMove(advice.move)}
          {advice && (
            <small className={styles.reasons}>
              {reasonsOf(wording.gameWords, advice).join(' ')}
            </small>
          )}
          {advice && value !== undefined && (
            <small className={styles.worth}>
              {wording.gameWords.worthIs}:{' '}
              <b>{wording.gameWords.worth(value, wording.seen, advice.move)}</b>
            </small>
          )}
        </output>
        {asked === 'failed' && <IconButton icon={RotateCw} label={tryAgain} onClick={retry} />}
        {options && (
          <IconButton
            icon={List}
            label={words.allOptions}
            className={styles.more}
            onClick={() => setListOpen(true)}
          />
        )}
      </div>
      <div className={styles.inline}>
        <Trailing>{options}</Trailing>
      </div>
      {isListOpen && (
        <Dialog title={words.allOptions} onClose={() => setListOpen(false)}>
          {options}
        </Dialog>
      )}
    </section>
  );
}
