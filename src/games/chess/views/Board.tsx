import { useState, type ReactNode } from 'react';
import type { Chess } from '../../../../machines/chess/game.ts';
import { SIDES, opponentOf, type Side } from '../../../../machines/chess/pieces.ts';
import type { Language } from '../../../text/language.ts';
import { Button } from '../../../ui/Button.tsx';
import { Prompt } from '../../../ui/Prompt.tsx';
import { useLanguage, useText } from '../../../ui/settings.ts';
import { useStore } from '../../../ui/store.ts';
import { Trailing } from '../../../ui/Trailing.tsx';
import type { BoardProps } from '../../page.ts';
import { boardWords } from '../messages/board.ts';
import { reasonOf } from '../messages/log.ts';
import { pieceWords } from '../messages/pieces.ts';
import { moveNames } from '../messages/words.ts';
import { Actions } from './Actions.tsx';
import styles from './Board.module.css';
import { EvaluationBar } from './EvaluationBar.tsx';
import { MoveList } from './MoveList.tsx';
import { PlayerBar } from './PlayerBar.tsx';
import { PlayingBoard } from './PlayingBoard.tsx';
import { orientation, showsEvaluation } from './settings.ts';
import { useShownPosition } from './useShownPosition.ts';

type Props = BoardProps<Chess>;

const DRAW_MOVES = ['accept', 'decline', 'claim'] as const;

function promptOf(
  { seen, players }: Props,
  isBrowsing: boolean,
  language: Language,
): { name?: string; text: string } {
  const { prompts } = boardWords[language];
  const nameOf = (side: Side): string | undefined => players[SIDES.indexOf(side)]?.name;
  if (seen.ending) return { text: reasonOf(seen.ending, seen.result, language) };
  if (isBrowsing) return { text: prompts.browsing };
  if (seen.promotion) return { name: nameOf(seen.turn), text: prompts.promote };
  const side = pieceWords[language].sides[seen.turn];
  return { name: nameOf(seen.turn), text: seen.check ? prompts.check(side) : prompts.move(side) };
}

/** Appears only while a draw is offered or can be claimed. */
function DrawButtons({ seen, legal, players, send }: Props): ReactNode {
  const words = useText(boardWords);
  const names = useText(moveNames);
  const due = DRAW_MOVES.filter((type) => legal.some((move) => move.type === type));
  const offerer = seen.offeredBy && players[SIDES.indexOf(seen.offeredBy)];
  if (due.length === 0) return null;
  return (
    <div className={styles.draw}>
      {offerer && <p>{words.offers(offerer.name)}</p>}
      {due.map((type) => (
        <Button
          key={type}
          tone={type === 'decline' ? 'plain' : 'accent'}
          onClick={({ detail }) => detail <= 1 && send(type)}
        >
          {names[type]}
        </Button>
      ))}
    </div>
  );
}

/** A person who plays the computer sits on their own side, whatever the setting. */
function useNearSide({ seen, players }: Props): {
  near: Side;
  isFacing: boolean;
  flip: () => void;
} {
  const setting = useStore(orientation);
  const [isFlipped, setFlipped] = useState(false);
  const people = SIDES.filter((_, seat) => players[seat]?.bot === undefined);
  const isPair = people.length === SIDES.length;
  const usual = isPair && setting === 'eachMove' ? seen.turn : (people[0] ?? 'white');
  return {
    near: isFlipped ? opponentOf(usual) : usual,
    isFacing: isPair && setting === 'facing',
    flip: () => setFlipped(!isFlipped),
  };
}

export function Board(props: Props): ReactNode {
  const { seen, players, notice, ending } = props;
  const shown = useShownPosition(props);
  const { near, isFacing, flip } = useNearSide(props);
  const hasEvaluation = useStore(showsEvaluation);
  const prompt = promptOf(props, shown.isBrowsing, useLanguage());

  const barOf = (side: Side): ReactNode => (
    <Trailing>
      <PlayerBar
        side={side}
        name={players[SIDES.indexOf(side)]?.name ?? ''}
        area={side === near ? 'near' : 'far'}
        isTurned={isFacing && side !== near}
        isMover={!seen.ending && seen.turn === side}
        board={shown.board}
        captured={shown.captured}
      />
    </Trailing>
  );

  return (
    <div className={styles.table}>
      {barOf(opponentOf(near))}
      <div className={styles.area}>
        <div data-evaluated={hasEvaluation || undefined}>
          <PlayingBoard {...props} {...{ shown, near, isFacing }} />
          {hasEvaluation && <EvaluationBar fen={shown.fen} near={near} />}
        </div>
      </div>
      {barOf(near)}
      <div className={styles.panel}>
        {ending && <div className={styles.headline}>{ending.headline}</div>}
        <Prompt notice={notice} name={prompt.name}>
          {prompt.text}
        </Prompt>
        <DrawButtons {...props} />
        <Trailing>
          <MoveList line={shown.line} shown={shown.ply} onShow={shown.show} />
        </Trailing>
        {ending ? ending.actions : <Actions {...props} onFlip={flip} />}
      </div>
    </div>
  );
}
