import { useMemo, useState, type ReactNode } from 'react';
import type { Language } from 'spieltisch/core';
import {
  Button,
  Headline,
  Prompt,
  Trailing,
  useLanguage,
  useStore,
  useText,
  WithWholeLog,
  type BoardProps,
} from 'spieltisch/react';
import { reasonOf } from '../../../../machines/chess/messages/log.ts';
import { pieceWords } from '../../../../machines/chess/messages/pieces.ts';
import { moveNames } from '../../../../machines/chess/messages/words.ts';
import { SIDES, opponentOf, type Side } from '../../../../machines/chess/pieces.ts';
import { inLetters } from '../../../../machines/chess/san.ts';
import type { Chess } from '../../../../machines/chess/types.ts';
import { boardWords } from '../messages/board.ts';
import { About } from './About.tsx';
import { Actions } from './Actions.tsx';
import { AnalysisButton } from './analysis/AnalysisButton.tsx';
import styles from './Board.module.css';
import { EvaluationBar } from './EvaluationBar.tsx';
import { MoveList } from './MoveList.tsx';
import { PlayerBar } from './PlayerBar.tsx';
import { PlayingBoard } from './PlayingBoard.tsx';
import { orientation, showsEvaluation, useLetters } from './settings.ts';
import { useShownPosition } from './useShownPosition.ts';

type Props = BoardProps<Chess>;

const DRAW_MOVES = ['accept', 'decline', 'claim'] as const;

function promptOf(
  { seen, players, seats, legal, takeback, ending }: Props,
  isBrowsing: boolean,
  language: Language,
): { name?: string; text: string } {
  const { prompts } = boardWords[language];
  const nameOf = (side: Side): string | undefined => players[SIDES.indexOf(side)]?.name;
  if (ending?.reason) return { text: ending.reason };
  if (seen.ending) return { text: reasonOf(seen.ending, seen.result, language) };
  if (takeback?.open) return { text: takeback.open.question };
  if (isBrowsing) return { text: prompts.browsing };
  const offerer = seen.offeredBy && nameOf(seen.offeredBy);
  if (offerer && legal.some(({ type }) => type === 'accept'))
    return { text: boardWords[language].offers(offerer) };
  if (seen.promotion) return { name: nameOf(seen.turn), text: prompts.promote };
  if (!seats.includes(SIDES.indexOf(seen.turn)))
    return { name: nameOf(seen.turn), text: prompts.others };
  const side = pieceWords[language].sides[seen.turn];
  return { name: nameOf(seen.turn), text: seen.check ? prompts.check(side) : prompts.move(side) };
}

/** Appears only while a draw is offered or can be claimed. Of the claims it has the first, which needs no move if any does not. */
function DrawButtons({ legal, send }: Props): ReactNode {
  const names = useText(moveNames);
  const letters = useLetters();
  const due = DRAW_MOVES.flatMap((type) => legal.find((move) => move.type === type) ?? []);
  if (due.length === 0) return null;
  return (
    <div className={styles.answers}>
      {due.map((move) => (
        <Button
          key={move.type}
          tone={move.type === 'decline' ? 'plain' : 'accent'}
          onClick={() => send(move.text)}
        >
          {move.type !== 'move' && names[move.type]}
          {'san' in move && move.san && `: ${inLetters(move.san, letters)}`}
        </Button>
      ))}
    </div>
  );
}

/** A person who is alone at the screen sits on their own side, whatever the setting. */
function useNearSide({ seen, seats, nearSeat }: Props): {
  near: Side;
  isFacing: boolean;
  flip: () => void;
} {
  const setting = useStore(orientation);
  const [isFlipped, setFlipped] = useState(false);
  const seated = nearSeat === undefined ? seats : [nearSeat];
  const people = SIDES.filter((_, seat) => seated.includes(seat));
  const isPair = people.length === SIDES.length;
  const usual = isPair && setting === 'eachMove' ? seen.turn : (people[0] ?? 'white');
  return {
    near: isFlipped ? opponentOf(usual) : usual,
    isFacing: isPair && setting === 'facing',
    flip: () => setFlipped(!isFlipped),
  };
}

export function Board(props: Props): ReactNode {
  const { seen, players, notice, ending, takeback, olderLog } = props;
  const shown = useShownPosition(props);
  const { near, isFacing, flip } = useNearSide(props);
  const hasEvaluation = useStore(showsEvaluation) && props.allowsHints;
  const shownMoves = useMemo(
    () => shown.line.slice(0, shown.ply).map(({ move, fen }) => ({ san: move.san, fen })),
    [shown.line, shown.ply],
  );
  const prompt = promptOf(props, shown.isBrowsing, useLanguage());

  const { log, wholeLog = log } = props;
  const analysis = props.allowsHints && (
    <AnalysisButton
      fen={shown.startFen}
      disabled={olderLog !== undefined}
      game={{ players, log: wholeLog, ply: shown.ply }}
      near={near}
    />
  );

  const barOf = (side: Side): ReactNode => (
    <Trailing>
      <PlayerBar
        side={side}
        name={players[SIDES.indexOf(side)]?.name ?? ''}
        area={side === near ? 'near' : 'far'}
        isTurned={isFacing && side !== near}
        isMover={!seen.ending && !ending && seen.turn === side}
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
          {hasEvaluation && <EvaluationBar fen={shown.startFen} moves={shownMoves} near={near} />}
        </div>
      </div>
      {barOf(near)}
      <div className={styles.panel}>
        {ending && (
          <div className={styles.headline}>
            <Headline>{ending.verdict}</Headline>
          </div>
        )}
        <Prompt notice={takeback?.open && !notice?.isRefusal ? null : notice} name={prompt.name}>
          {prompt.text}
        </Prompt>
        {takeback?.open ? (
          <div className={styles.answers}>{takeback.open.answers}</div>
        ) : (
          <DrawButtons {...props} />
        )}
        <WithWholeLog olderLog={olderLog}>
          {!props.wholeLog && (
            <Trailing>
              <MoveList line={shown.line} shown={shown.ply} onShow={shown.show} />
            </Trailing>
          )}
          <Trailing>
            <About
              log={wholeLog}
              line={shown.line.slice(0, shown.ply)}
              isLookingBack={shown.isBrowsing || props.wholeLog !== undefined}
            />
          </Trailing>
        </WithWholeLog>
        {ending ? ending.actions : <Actions {...props} onFlip={flip} analysis={analysis} />}
      </div>
    </div>
  );
}
