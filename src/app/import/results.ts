import type { Complaint } from '../../catalog/open.ts';
import type { Outcome, Source } from './jobs.ts';

/** What became of one file's games. */
export interface FileResult {
  /** Null for a pasted text. */
  readonly name: string | null;
  readonly added: number;
  readonly updated: number;
  readonly known: number;
  readonly refused: number;
  readonly hasProfile: boolean;
  /** Of the first few that were refused. */
  readonly problems: readonly { readonly game: number; readonly problem: Complaint }[];
}

const PROBLEMS_SHOWN = 3;

export function emptyResult(source: Source): FileResult {
  const name = typeof source === 'string' ? null : source.name;
  return { name, added: 0, updated: 0, known: 0, refused: 0, hasProfile: false, problems: [] };
}

/** Where a game that has opened can be played. */
export function tableOf(outcome: Outcome | null): { gameId: string; id: string } | undefined {
  if (outcome?.type === 'known' && outcome.gameId)
    return { id: outcome.id, gameId: outcome.gameId };
  const change = outcome && 'change' in outcome ? outcome.change : undefined;
  return change?.summary && { id: change.id, gameId: change.summary.game };
}

export function countOf({ added, updated, known, refused }: FileResult): number {
  return added + updated + known + refused;
}

export function withOutcome(results: readonly FileResult[], outcome: Outcome): FileResult[] {
  return results.map((result, file) => {
    if (file !== outcome.file) return result;
    if (outcome.type === 'profile') return { ...result, hasProfile: true };
    const isShown = outcome.type === 'refused' && result.problems.length < PROBLEMS_SHOWN;
    const problems = isShown ? [...result.problems, outcome] : result.problems;
    return { ...result, [outcome.type]: result[outcome.type] + 1, problems };
  });
}
