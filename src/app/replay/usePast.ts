import { useCallback, useEffect, useMemo } from 'react';
import type { EventObject } from 'xstate';
import { logOf, type Match } from '../../../machines/core/match.ts';
import { isOver, toMove } from '../../../machines/core/moment.ts';
import { required } from '../../../machines/core/result.ts';
import { runningScores, standingOf } from '../../../machines/core/standing.ts';
import { framesOfPast } from '../../../machines/host/frames.ts';
import { PAST_MOVES, stopWatching, useEarlier, watched } from '../../chart/watched.ts';
import type { BoardProps } from '../../table/page.ts';
import { wordsOf } from '../../text/game-words.ts';
import { namesOf } from '../../text/names.ts';
import { useLanguage } from '../../ui/settings.ts';

export type PastBoard = Pick<
  BoardProps,
  'seen' | 'viewer' | 'mover' | 'log' | 'scores' | 'forfeited' | 'standing'
>;

/**
 * What a board shows of a line of play with all cards open: the match at `index`, or the step
 * before it that the diagram's timeline stands on.
 */
export function usePast(
  line: readonly Match[],
  index: number,
  resultOf: (match: Match) => PastBoard['standing'] = standingOf,
): PastBoard {
  const language = useLanguage();
  const match = required(line[index], 'a match');
  const { game, snapshot, setup } = match;
  const past = useCallback(
    async () => framesOfPast(line.slice(Math.max(0, index - PAST_MOVES), index + 1), [], true),
    [line, index],
  );
  useEffect(() => {
    const names = namesOf(setup.players, language);
    const sentenceOf = (entry: EventObject): string => wordsOf(game, language).entry(entry, names);
    const trail = framesOfPast([match], [], true);
    watched.set({ game, sitting: line[0], trail, history: [], past, sentenceOf });
    return stopWatching;
  }, [game, line, match, setup, past, language]);

  const viewer = 'omniscient';
  const seen = useMemo(() => game.observe(snapshot, viewer), [game, snapshot]);
  const log = useMemo(() => logOf(match), [match]);
  const earlier = useEarlier(line[0], log);
  const standing = isOver(match) ? resultOf(match) : null;
  if (!earlier) {
    const now = {
      mover: toMove(match),
      scores: runningScores(match),
      forfeited: match.forfeit?.seats,
    };
    return { seen, viewer, log, standing, ...now };
  }
  const { trace, seen: seenThen, mover, scores, forfeited } = earlier.frame;
  return {
    seen: trace?.omniscient ?? seenThen,
    viewer,
    mover,
    log: earlier.log,
    scores,
    forfeited,
    standing: null,
  };
}
