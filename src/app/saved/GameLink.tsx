import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Language } from '../../../machines/core/language.ts';
import { titleOf } from '../../catalog/list.ts';
import { formats } from '../../text/format.ts';
import { namesOf, shortNames } from '../../text/names.ts';
import { inOrderOfRank, verdictOf } from '../../text/verdict.ts';
import { useLanguage, useText } from '../../ui/settings.ts';
import { useStore } from '../../ui/store.ts';
import { appWords } from '../shell/messages.ts';
import { routes } from '../shell/routes.ts';
import { unsavedIds } from '../storage/outbox.ts';
import type { Listed } from '../storage/series.ts';
import { standingIn } from '../storage/summarize.ts';
import { Lineup } from './Lineup.tsx';
import styles from './saved.module.css';

function progressOf(summary: Listed, names: readonly string[], language: Language): string[] {
  const words = appWords[language];
  const { over, moves, series } = summary;
  if (over && (series?.isLast ?? true))
    return [...(series ? [words.match] : []), verdictOf(standingIn(summary), names, language)];
  return [
    ...(series ? [words.gameOfMatch(series.number)] : []),
    ...(over ? [] : [words.moves(moves)]),
  ];
}

export function GameLink({ summary }: { readonly summary: Listed }): ReactNode {
  const words = useText(appWords);
  const language = useLanguage();
  const { id, game, players, playedAt, over, scores, daily, isPractice, isAnalysis } = summary;
  const isUnsaved = useStore(unsavedIds).includes(id);
  const names = namesOf(players, language);
  const facts = [
    titleOf(game, language),
    summary.hasFault && words.testFault,
    daily !== undefined && words.daily,
    ...(isAnalysis
      ? [words.analysis]
      : [isPractice && words.practice, ...progressOf(summary, names, language)]),
    playedAt !== null && formats[language].date(new Date(playedAt)),
  ];
  const hasScore = scores.some((score) => score !== 0);
  const standing = standingIn(summary);
  const order = inOrderOfRank(standing);
  const isField = players.length > 2;
  const shown = isField ? [scores[order[0] ?? 0] ?? 0] : scores;
  return (
    <Link href={routes.table(game, id)} className={styles.game}>
      <b>
        {summary.caption || (
          <Lineup
            names={shortNames(names)}
            {...(isField && over && { order, ranks: standing.ranks })}
          />
        )}
      </b>
      {hasScore && <span>{shown.map(formats[language].number).join(' : ')}</span>}
      <small>
        {isUnsaved && <strong>{words.unsaved}</strong>}
        {facts.filter(Boolean).map((fact) => (
          <span key={String(fact)}>{fact}</span>
        ))}
      </small>
    </Link>
  );
}
