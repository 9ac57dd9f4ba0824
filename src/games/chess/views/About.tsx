import { use, useMemo, useState, type ReactNode } from 'react';
import { AnalysisContext, Scroller, useText } from 'spieltisch/react';
import type { Entry, Moved } from '../../../../machines/chess/log.ts';
import { notesOf } from '../../../../machines/chess/pgn/analysis.ts';
import { signAfterMove, signOf } from '../../../../machines/chess/pgn/marks.ts';
import { noteTokens } from '../../../../machines/chess/pgn/movetext.ts';
import { childWith, type Node } from '../../../../machines/chess/pgn/tree.ts';
import { boardWords } from '../messages/board.ts';
import styles from './Board.module.css';
import { readableComment } from './comments.ts';
import { useOpening } from './useOpening.ts';

interface AboutProps {
  /** Of the whole game. */
  readonly log: readonly Entry[];
  /** The moves that lead to the position on the board. */
  readonly line: readonly Moved[];
  readonly isLookingBack: boolean;
}

const COMMENT_OR_NAG = /\{(?<comment>[^}]*)\}| \$(?<nag>\d+)/g;

/** Movetext without braces, and with signs in place of their numbers. */
function readable(movetext: string): string {
  return movetext
    .replaceAll(COMMENT_OR_NAG, (_, comment?: string, nag?: string) =>
      comment === undefined ? signAfterMove(Number(nag)) : readableComment(comment),
    )
    .replaceAll('( ', '(')
    .replaceAll(' )', ')')
    .trim();
}

/** The marks, comments and variations that go with the last of these moves. */
function noteOn(root: Node, line: readonly Moved[]): string {
  let node: Node | undefined = root;
  for (const { move } of line) node = node && childWith(node, move.san);
  if (!node) return '';
  const others = node.parent?.children.filter((child) => child !== node) ?? [];
  return readable([...node.nags.map(signOf), ...noteTokens(node, others)].join(' '));
}

/** The opening's name, or what the game's analysis says about the move on the board. */
export function About({ log, line, isLookingBack }: AboutProps): ReactNode {
  const words = useText(boardWords);
  const opening = useOpening(line, isLookingBack);
  const analysis = use(AnalysisContext)?.text;
  // Later moves add no notes, and must not cost a reading of them all.
  const [firstLog] = useState(log);
  const notes = useMemo(() => notesOf(firstLog, analysis), [firstLog, analysis]);
  const text = noteOn(notes, line);
  if (text === '' && opening === undefined) return null;
  return (
    <Scroller className={styles.about} label={words.about} data-opening={!text || undefined}>
      {text ? <p>{text}</p> : <p lang="en">{opening}</p>}
    </Scroller>
  );
}
