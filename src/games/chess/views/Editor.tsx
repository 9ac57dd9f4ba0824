import { Eraser, Hand, Play } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import {
  Button,
  ButtonRow,
  Complaint,
  createSetting,
  Dialog,
  labelled,
  Note,
  Segments,
  StoredSwitch,
  useStore,
  useText,
} from 'spieltisch/react';
import * as v from 'valibot';
import {
  START_FEN,
  boardOf,
  fieldsOf,
  makeFen,
  makePlacement,
  type Fields,
} from '../../../../machines/chess/fen.ts';
import { pieceWords } from '../../../../machines/chess/messages/pieces.ts';
import { positionFaults } from '../../../../machines/chess/messages/words.ts';
import { PIECES, SIDES, type Piece, type Square } from '../../../../machines/chess/pieces.ts';
import {
  CASTLING_RIGHTS,
  isPassedSquare,
  parseFen,
  tidyFen,
  possibleCastling,
} from '../../../../machines/chess/validate.ts';
import { boardWords } from '../messages/board.ts';
import { AnalysisButton } from './analysis/AnalysisButton.tsx';
import { Chessboard } from './Chessboard.tsx';
import styles from './Editor.module.css';
import { EvaluationBar } from './EvaluationBar.tsx';
import { PieceImage } from './PieceImage.tsx';
import { showsEvaluation } from './settings.ts';

const EMPTY_FEN = '8/8/8/8/8/8/8/8 w - - 0 1';

/** Null is the eraser. */
type Tool = Piece | 'hand' | null;

const editedFen = createSetting('chess.editor', v.string(), START_FEN);

function Palette({
  tool,
  onPick,
}: {
  readonly tool: Tool;
  readonly onPick: (tool: Tool) => void;
}): ReactNode {
  const words = useText(boardWords).editor;
  const pieces = useText(pieceWords);
  return (
    <fieldset className={styles.palette} aria-label={words.tools}>
      <button
        type="button"
        aria-label={words.move}
        aria-pressed={tool === 'hand'}
        onClick={() => onPick('hand')}
      >
        <Hand aria-hidden />
      </button>
      {PIECES.map((piece) => (
        <button
          key={pieces.piece(piece)}
          type="button"
          aria-label={pieces.piece(piece)}
          aria-pressed={tool === piece}
          onClick={() => onPick(piece)}
        >
          <PieceImage piece={piece} />
        </button>
      ))}
      <button
        type="button"
        aria-label={words.erase}
        aria-pressed={tool === null}
        onClick={() => onPick(null)}
      >
        <Eraser aria-hidden />
      </button>
    </fieldset>
  );
}

interface CastlingProps {
  readonly possible: readonly string[];
  readonly rights: string;
  readonly onChange: (rights: string) => void;
}

function Castling({ possible, rights, onChange }: CastlingProps): ReactNode {
  const words = useText(boardWords).editor;
  const toggle = (toggled: string): void =>
    onChange(
      possible.filter((letter) => rights.includes(letter) !== (letter === toggled)).join(''),
    );
  return (
    <fieldset className={styles.castling}>
      <legend>{words.castling}</legend>
      {CASTLING_RIGHTS.map(({ letter }) => (
        <label key={letter}>
          <input
            type="checkbox"
            disabled={!possible.includes(letter)}
            checked={possible.includes(letter) && rights.includes(letter)}
            onChange={() => toggle(letter)}
          />
          {words.castlings[letter]}
        </label>
      ))}
    </fieldset>
  );
}

interface EditorProps {
  readonly onStart: (fen: string) => void;
  readonly onClose: () => void;
}

/** The FEN field is the one state. The board shows as much of it as can be read. */
export function Editor({ onStart, onClose }: EditorProps): ReactNode {
  const { editor: words, evaluation } = useText(boardWords);
  const { sides } = useText(pieceWords);
  const faults = useText(positionFaults);
  const hasEvaluation = useStore(showsEvaluation);
  const [fen, setFen] = [useStore(editedFen), editedFen.set];
  const [tool, setTool] = useState<Tool>('hand');
  const [selected, select] = useState<Square>();
  const position = useMemo(() => parseFen(fen), [fen]);
  const board = useMemo(() => boardOf(tidyFen(fen)), [fen]);
  const fields = fieldsOf(tidyFen(fen));

  /** The counters stay, and the en-passant square as long as a pawn can just have passed it. */
  function change(changes: Partial<Fields>): void {
    const { quietPlies, moveNumber } = fields;
    const counters = { quietPlies: quietPlies || 0, moveNumber: moveNumber || 1 };
    const next = { ...fields, ...counters, placement: makePlacement(board), ...changes };
    const isPassed = isPassedSquare(boardOf(next.placement), next);
    setFen(makeFen({ ...next, enPassant: isPassed ? next.enPassant : '-' }));
  }

  function put(piece: Piece | null | undefined, to: Square | undefined, from?: Square): void {
    // Placing a king moves it, since there is never a second one.
    const isReplaced = (other: Piece): boolean =>
      piece?.role === 'king' && other.role === 'king' && other.side === piece.side;
    const next = new Map(
      [...board].filter(
        ([square, other]) => square !== from && square !== to && !isReplaced(other),
      ),
    );
    if (piece && to) next.set(to, piece);
    change({ placement: makePlacement(next) });
  }

  function tap(square: Square): void {
    if (tool === 'hand') {
      if (selected && selected !== square) put(board.get(selected), square, selected);
      return select(!selected && board.has(square) ? square : undefined);
    }
    const there = board.get(square);
    put(there?.side === tool?.side && there?.role === tool?.role ? null : tool, square);
  }

  return (
    <Dialog wide title={words.title} onClose={onClose}>
      <div className={styles.editor}>
        <div className={styles.boardAndPalette}>
          <div className={styles.board}>
            <Chessboard
              board={board}
              near="white"
              marks={{ selected: tool === 'hand' ? selected : undefined }}
              mayLift={(square) => board.has(square)}
              onTap={tap}
              onDrop={(from, to) => put(board.get(from), to, from)}
            />
            {hasEvaluation && position.ok && <EvaluationBar fen={position.value} near="white" />}
          </div>
          <Palette tool={tool} onPick={setTool} />
        </div>
        <div className={styles.settings}>
          {position.ok ? (
            <Note>{words.note}</Note>
          ) : (
            <Complaint>{faults[position.problem]}</Complaint>
          )}
          <Button
            tone="accent"
            icon={Play}
            disabled={!position.ok}
            onClick={() => position.ok && onStart(position.value)}
          >
            {words.start}
          </Button>
          <ButtonRow>
            <AnalysisButton
              disabled={!position.ok}
              fen={position.ok ? position.value : undefined}
            />
            <Button onClick={() => setFen(START_FEN)}>{words.initial}</Button>
            <Button onClick={() => setFen(EMPTY_FEN)}>{words.clear}</Button>
          </ButtonRow>
          <Segments
            label={words.toMove}
            options={labelled(SIDES, sides)}
            value={fields.turn}
            onChange={(turn) => change({ turn })}
          />
          <Castling
            possible={possibleCastling(board)}
            rights={fields.castling}
            onChange={(castling) => change({ castling })}
          />
          <StoredSwitch label={evaluation} store={showsEvaluation} />
          <input
            type="text"
            aria-label={words.fen}
            spellCheck={false}
            autoCapitalize="none"
            value={fen}
            onChange={({ target }) => setFen(target.value)}
          />
        </div>
      </div>
    </Dialog>
  );
}
