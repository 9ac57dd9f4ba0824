import { useCallback, useEffect, useMemo, useReducer, type ReactNode } from 'react';
import type { Language } from 'spieltisch/core';
import {
  Button,
  catchFocus,
  Headline,
  isPointerInUse,
  Prompt,
  Trailing,
  useKeys,
  useLanguage,
  useStore,
  useText,
  WithWholeLog,
  type BoardProps,
} from 'spieltisch/react';
import { standingOf } from '../../../../machines/chess/ending.ts';
import { boardOf, START_FEN } from '../../../../machines/chess/fen.ts';
import { lineOf } from '../../../../machines/chess/log.ts';
import { reasonOf } from '../../../../machines/chess/messages/log.ts';
import { pieceWords } from '../../../../machines/chess/messages/pieces.ts';
import { moveNames } from '../../../../machines/chess/messages/words.ts';
import { boardMoves } from '../../../../machines/chess/movegen.ts';
import {
  SIDES,
  kingOf,
  opponentOf,
  type Board as Pieces,
  type Side,
} from '../../../../machines/chess/pieces.ts';
import { inLetters } from '../../../../machines/chess/san.ts';
import type { Chess } from '../../../../machines/chess/types.ts';
import { boardWords } from '../messages/board.ts';
import { About } from './About.tsx';
import { Actions } from './Actions.tsx';
import { AnalysisButton } from './analysis/AnalysisButton.tsx';
import styles from './Board.module.css';
import type { Marks } from './Chessboard.tsx';
import { ComputerOffer } from './ComputerOffer.tsx';
import { EvaluationBar } from './EvaluationBar.tsx';
import { MoveList } from './MoveList.tsx';
import { PlayerBar } from './PlayerBar.tsx';
import { PlayingBoard } from './PlayingBoard.tsx';
import { positionAfter } from './position.ts';
import { orientation, showsEvaluation, useLetters } from './settings.ts';
import { useGameBoard } from './useGameBoard.ts';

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

/** Shown while a draw is offered or can be claimed. It takes the first claim, since one without a move is listed first. */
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
  const [isFlipped, flip] = useReducer((was: boolean) => !was, false);
  const seated = nearSeat === undefined ? seats : [nearSeat];
  const people = SIDES.filter((_, seat) => seated.includes(seat));
  const isPair = people.length === SIDES.length;
  const usual = isPair && setting === 'eachMove' ? seen.turn : (people[0] ?? 'white');
  return {
    near: isFlipped ? opponentOf(usual) : usual,
    isFacing: isPair && setting === 'facing',
    flip,
  };
}

/** The arrow of a hint and the kings of a decided game belong to the present position. */
function presentMarks({ seen, hint }: Props, board: Pieces): Marks {
  const winner = SIDES.find((_, seat) => seat === standingOf(seen).winner);
  return {
    arrow: hint ? boardMoves(seen.fen).find(({ san }) => san === hint.move) : undefined,
    crowned: winner && kingOf(board, winner),
    toppled: winner && kingOf(board, opponentOf(winner)),
  };
}

/** Only for the keyboard: with the focus on the board, the arrow keys no longer step through the moves. */
function useFocusOnBoard(isDue: boolean): void {
  useEffect(() => {
    if (isDue && !isPointerInUse()) catchFocus(document.querySelector('[data-drop][tabindex="0"]'));
  }, [isDue]);
}

export function Board(props: Props): ReactNode {
  const { seen, players, notice, ending, takeback, olderLog, log, wholeLog = log } = props;
  const running = useGameBoard(props);
  const { situation, send } = running;
  const { near, isFacing, flip } = useNearSide(props);
  const hasEvaluation = useStore(showsEvaluation) && props.allowsHints;
  useFocusOnBoard(situation.sans.length > 0 && !takeback?.open);

  // Without its start, the log gives no line: the game then stands as if set up at this position.
  const isCut = olderLog !== undefined;
  const startFen = log[0]?.type === 'started' ? log[0].fen : seen.fen;
  const line = useMemo(() => (isCut ? [] : lineOf(log)), [log, isCut]);
  const ply = Math.min(line.length, running.ply ?? Infinity);
  const isBrowsing = ply < line.length;
  const shownLine = useMemo(() => line.slice(0, ply), [line, ply]);
  const shown = isBrowsing ? positionAfter(startFen, shownLine) : seen;
  const board = isBrowsing ? boardOf(shown.fen) : situation.board;
  const marks = {
    lastMove: shown.lastMove,
    check: shown.check ? kingOf(board, shown.turn) : undefined,
    ...(!isBrowsing && presentMarks(props, board)),
  };
  const isBarePosition =
    log.length === 1 && startFen !== START_FEN && props.seats.length === SIDES.length;
  const prompt = promptOf(props, isBrowsing, useLanguage());

  const show = useCallback((target: number) => send({ type: 'show', ply: target }), [send]);
  const steps = {
    arrowleft: () => show(ply - 1),
    arrowright: () => show(ply + 1),
    home: () => show(0),
    end: () => show(Infinity),
  };
  // A replay steps by itself.
  useKeys(props.wholeLog || isCut ? {} : steps);

  const analysis = props.allowsHints && (
    <AnalysisButton
      fen={startFen}
      disabled={isCut}
      game={{ players, log: wholeLog, ply }}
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
        board={board}
        captured={shown.captured}
      />
    </Trailing>
  );

  return (
    <div className={styles.table}>
      {barOf(opponentOf(near))}
      <div className={styles.area}>
        <div data-evaluated={hasEvaluation || undefined}>
          <PlayingBoard {...{ running, board, marks, near, isFacing }} />
          {hasEvaluation && <EvaluationBar fen={startFen} line={shownLine} near={near} />}
        </div>
      </div>
      {barOf(near)}
      <div className={styles.panel}>
        {ending && (
          <div className={styles.headline}>
            <Headline winners={ending.winners}>{ending.verdict}</Headline>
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
        {isBarePosition && <ComputerOffer fen={seen.fen} />}
        <WithWholeLog olderLog={olderLog}>
          <Trailing>
            {!props.wholeLog && (
              <MoveList line={line} shown={ply} onShow={show}>
                {ending && analysis}
              </MoveList>
            )}
            <About
              log={wholeLog}
              line={shownLine}
              isLookingBack={isBrowsing || props.wholeLog !== undefined}
            />
          </Trailing>
        </WithWholeLog>
        {ending ? ending.actions : <Actions {...props} onFlip={flip} analysis={analysis} />}
      </div>
    </div>
  );
}
