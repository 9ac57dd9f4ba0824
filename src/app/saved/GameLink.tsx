import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { titleOf } from '../../games/titles.ts';
import { formats } from '../../text/format.ts';
import { namesOf, verdictOf } from '../../text/names.ts';
import { useLanguage, useText } from '../../ui/settings.ts';
import { appWords } from '../messages.ts';
import { routes } from '../routes.ts';
import type { Listed } from '../storage/useLibrary.ts';
import styles from './saved.module.css';

export function GameLink({ summary }: { readonly summary: Listed }): ReactNode {
  const words = useText(appWords);
  const language = useLanguage();
  const { id, game, players, date, moves, over, scores } = summary;
  const names = namesOf(players, language);
  const facts = [
    titleOf(game)[language].name,
    date && formats[language].date(new Date(date)),
    over ? verdictOf(summary, names, language) : words.moves(moves),
  ];
  const hasScore = over || scores.some((score) => score !== 0);
  const shown = scores.length > 2 ? [Math.max(...scores)] : scores;
  return (
    <Link href={routes.table(game, id)} className={styles.game}>
      <b className="ellipsis">{names.join(players.length === 2 ? ' – ' : ', ')}</b>
      {hasScore && (
        <span className="ellipsis">{shown.map(formats[language].number).join(' : ')}</span>
      )}
      <small className="ellipsis">{facts.filter(Boolean).join(' · ')}</small>
    </Link>
  );
}
