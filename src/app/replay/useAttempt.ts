import { useState } from 'react';
import type { EventObject } from 'xstate';
import { gesture, play, type Match } from '../../../machines/core/match.ts';
import { legalMoves } from '../../../machines/core/moves.ts';
import type { Question } from '../../../machines/core/question.ts';
import type { Seat } from '../../../machines/core/types.ts';
import { judge, ownText, questionAt } from '../../advice/judging.ts';
import { useAdvice } from '../../advice/useAdvice.ts';
import { costOf, matchAt, nameAt } from '../../advice/verdicts.ts';
import type { BoardProps } from '../../table/page.ts';
import { adviceOf } from '../../table/view.ts';
import { explain } from '../../text/problems.ts';
import { replayWords } from './messages.ts';
import type { Review } from './wording.ts';

export interface Attempt {
  /** The board as the player saw it, taking their moves. */
  readonly board: Pick<BoardProps, 'seen' | 'viewer' | 'seats' | 'legal' | 'send' | 'hint'>;
  readonly report: string;
  readonly isSolved: boolean;
}

interface Tried {
  readonly move?: string;
  /** For a move that the review has not weighed yet. */
  readonly question?: Question;
  readonly refusal?: string;
}

interface AttemptBoard extends Pick<BoardProps, 'seen' | 'legal'> {
  readonly match: Match;
}

function shownTo(seat: Seat, match: Match): AttemptBoard {
  const seen = match.game.observe(match.snapshot, seat);
  return { match, seen, legal: legalMoves(match, { seats: [seat] }) };
}

/** Lets the player look for a better move than the one that was made. No move is kept. */
export function useAttempt(review: Review): Attempt {
  const { game, index, language, judgements } = review;
  const words = replayWords[language];
  const start = matchAt(review, index);
  const seat = judgements[index]?.seat ?? 0;
  const [{ match, seen, legal }, setShown] = useState(() => shownTo(seat, start));
  const [{ move, question, refusal }, setTried] = useState<Tried>({});
  const known = judgements[index]?.advice;
  const asked = useAdvice(game.id, question ?? null);
  const advice = question ? adviceOf(asked) : known;
  const verdict = move !== undefined && advice ? judge(game, index, seat, move, advice) : undefined;
  const isSolved = verdict !== undefined && verdict.cost !== null && !verdict.mark;

  function send(action: string | EventObject): void {
    if (typeof action !== 'string') return setShown(shownTo(seat, gesture(match, action) ?? match));
    const played = play(match, { seats: [seat] }, action);
    if (!played.ok) return setTried({ refusal: explain(played.problem, language, game) });
    const made = ownText(start, seat, played.value.latest?.move ?? action);
    const isWeighed = known?.values[made] !== undefined;
    setTried({ move: made, question: isWeighed ? undefined : questionAt(start, seat, made) });
    return setShown(shownTo(seat, start));
  }

  function report(): string {
    if (move === undefined) return refusal ?? words.findBetter;
    if (!verdict) return asked === 'failed' ? words.failed : words.checking;
    const name = nameAt(review, { index, seat }, move);
    if (isSolved) return move === advice?.move ? words.found(name) : words.goodToo(name);
    return `${name}: ${verdict.cost === null ? '' : costOf(review, verdict)} ${words.onceMore}`;
  }

  const hint = isSolved ? { move: verdict.played, values: {} } : null;
  return {
    board: { seen, viewer: seat, seats: [seat], legal, send, hint },
    report: report(),
    isSolved,
  };
}
