import {
  ArrowUpDown,
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  Download,
  Trash2,
} from 'lucide-react';
import { useMemo, useState, type KeyboardEvent, type ReactNode } from 'react';
import {
  adviceOf,
  Confirm,
  Dialog,
  IconButton,
  Scroller,
  consumePress,
  useAdvice,
  useText,
  type Analysis as KeptAnalysis,
} from 'spieltisch/react';
import { assess } from '../../../../../machines/chess/assess.ts';
import type { Entry } from '../../../../../machines/chess/log.ts';
import { annotatedLine, makeAnalysis } from '../../../../../machines/chess/pgn/analysis.ts';
import { makeMovetext } from '../../../../../machines/chess/pgn/movetext.ts';
import {
  addChild,
  childWith,
  cutOff,
  endOf,
  lineTo,
  type Node,
} from '../../../../../machines/chess/pgn/tree.ts';
import { opponentOf, type Side } from '../../../../../machines/chess/pieces.ts';
import { inLetters } from '../../../../../machines/chess/san.ts';
import { analysisWords } from '../../messages/analysis.ts';
import { boardWords } from '../../messages/board.ts';
import { readableComment } from '../comments.ts';
import { ChancesBar } from '../EvaluationBar.tsx';
import { useLetters } from '../settings.ts';
import { useOpening } from '../useOpening.ts';
import styles from './Analysis.module.css';
import { FreeBoard } from './FreeBoard.tsx';
import { Variations } from './Variations.tsx';

interface AnalysisProps {
  readonly analysis: KeptAnalysis;
  /** The whole game, and the move at which the board opens. */
  readonly log: readonly Entry[];
  readonly ply: number;
  readonly near?: Side;
  readonly onClose: () => void;
}

export function Analysis({
  analysis,
  log,
  ply,
  near: side = 'white',
  onClose,
}: AnalysisProps): ReactNode {
  const words = useText(analysisWords);
  const { back, forward, flip, moves, engineFailed } = useText(boardWords);
  const letters = useLetters();
  const [played] = useState(() => annotatedLine(log, analysis.text));
  const [root] = played;
  const [node, show] = useState(played[ply] ?? root);
  const [near, setNear] = useState(side);
  const [isAskingToRemove, setAskingToRemove] = useState(false);
  const { parent, children } = node;
  const assessment = useMemo(() => assess(root.fen, lineTo(node).slice(1)), [root, node]);
  const asked = useAdvice('chess', assessment.question);
  const advice = adviceOf(asked);
  const mayRemove = !played.includes(node);
  const opening = useOpening(lineTo(node).slice(1));
  const introduction = readableComment(root.comments.join(' '));
  const [first, ...alternatives] = root.children;

  function move(san: string): void {
    const known = childWith(node, san);
    show(known ?? addChild(node, san));
    if (!known) analysis.keep(makeAnalysis(played));
  }
  function remove(): void {
    if (!parent || !mayRemove) return;
    cutOff(node);
    show(parent);
    analysis.keep(makeAnalysis(played));
    consumePress();
  }
  function step(event: KeyboardEvent): void {
    const siblings = parent?.children ?? [];
    const place = siblings.indexOf(node);
    const targets: Partial<Record<string, Node | null>> = {
      ArrowLeft: parent,
      ArrowRight: children[0],
      ArrowUp: siblings[place - 1],
      ArrowDown: siblings[place + 1],
      Home: root,
      End: endOf(node),
    };
    const target = targets[event.key];
    if (!target || event.defaultPrevented) return;
    event.preventDefault();
    show(target);
  }

  return (
    <>
      <Dialog wide title={words.title} onClose={onClose} onKeyDown={step}>
        <div className={styles.analysis}>
          <div className={styles.board}>
            <FreeBoard node={node} near={near} best={advice?.move} onMove={move} />
            <ChancesBar {...{ assessment, asked, near }} />
          </div>
          <div className={styles.side}>
            <div className={styles.buttons}>
              <IconButton icon={ChevronFirst} label={words.first} onClick={() => show(root)} />
              <IconButton
                icon={ChevronLeft}
                label={back}
                unavailable={!parent}
                onClick={() => show(parent ?? node)}
              />
              <IconButton
                icon={ChevronRight}
                label={forward}
                unavailable={!children[0]}
                onClick={() => show(children[0] ?? node)}
              />
              <IconButton icon={ChevronLast} label={words.last} onClick={() => show(endOf(node))} />
              <IconButton
                icon={ArrowUpDown}
                label={flip}
                onClick={() => setNear(opponentOf(near))}
              />
              <IconButton
                icon={Trash2}
                label={mayRemove || !parent ? words.remove : words.wasPlayed}
                unavailable={!mayRemove}
                onClick={() => (mayRemove && children[0] ? setAskingToRemove(true) : remove())}
              />
              <IconButton
                icon={Download}
                label={words.download}
                onClick={() => analysis.download('pgn', makeMovetext(root))}
              />
            </div>
            <section className={styles.lines} aria-label={words.lines}>
              {advice?.lines?.map(({ moves: line, score }) => (
                <button
                  key={line[0]}
                  type="button"
                  className="ellipsis"
                  onClick={() => move(line[0] ?? '')}
                >
                  <b>{score}</b> {line.map((san) => inLetters(san, letters)).join(' ')}
                </button>
              ))}
              {asked === 'thinking' && <p>{words.thinking}</p>}
              {asked === 'failed' && <p>{engineFailed}</p>}
              {asked === null && <p>{words.over}</p>}
            </section>
            <Scroller className={styles.moves} label={moves}>
              {opening && <p lang="en">{opening}</p>}
              {introduction && <q>{introduction}</q>}
              {first ? (
                <Variations
                  {...{ first, alternatives }}
                  end={played.length > 1 ? played.at(-1) : undefined}
                  shown={node}
                  onShow={show}
                />
              ) : (
                <p>{words.empty}</p>
              )}
            </Scroller>
          </div>
        </div>
      </Dialog>
      {isAskingToRemove && (
        <Confirm
          question={words.removeLine}
          answers={[{ label: words.removeIt, move: node.san }]}
          send={remove}
          onClose={() => setAskingToRemove(false)}
        />
      )}
    </>
  );
}
