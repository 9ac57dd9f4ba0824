import type { ReactNode } from 'react';
import { treeOf } from '../../../../../machines/chess/pgn/tree.ts';
import type { Side } from '../../../../../machines/chess/pieces.ts';
import { Analysis } from './Analysis.tsx';
import type { Source } from './AnalysisButton.tsx';
import { latestStudy, studyAt } from './study.ts';

export function openAnalysis(
  source: Source | undefined,
  near: Side | undefined,
  onClose: () => void,
): ReactNode {
  const line = source && treeOf(source.fen, source.sans ?? [], source.notes ?? []);
  const study = line ? studyAt(line[source.ply ?? 0] ?? line[0]) : latestStudy();
  return <Analysis {...study} {...{ near, onClose }} />;
}
