import { useMemo } from 'react';
import type { KeptBadges } from '../../text/badges.ts';
import { shortNamesOf } from '../../text/names.ts';
import { useLanguage } from '../../ui/settings.ts';
import { useJob } from '../../ui/useJob.ts';
import { readSavedGames } from '../storage/listing.ts';
import type { Listed } from '../storage/series.ts';
import { tallyKey } from '../storage/tally.ts';
import { eveningUpTo, scoresOf } from './atOneScreen.ts';
import { eveningBadges } from './badges.ts';
import type { Scores } from './ScoreSheet.tsx';

interface Evening {
  readonly badges?: KeptBadges;
  /** Only where it tells more than the tally of these players at this game. */
  readonly scores?: Scores;
}

/** The evening at this screen that a game belongs to. It is read again when that game ends. */
export function useEvening(id: string, hasEnded: boolean): Evening {
  const savedGames = useJob(readSavedGames, hasEnded)?.value;
  const language = useLanguage();
  return useMemo(() => {
    const games = eveningUpTo(id, savedGames?.games ?? []);
    const [first] = games;
    const kinds = new Set(games.map(({ game, players }) => tallyKey(game, players)));
    if (!first || kinds.size === 1) return {};
    const namesIn = ({ players }: Listed): string[] => shortNamesOf(players, language);
    const scores = scoresOf(games, namesIn);
    return { scores, badges: eveningBadges(scores.names, namesIn(first)) };
  }, [id, savedGames, language]);
}
