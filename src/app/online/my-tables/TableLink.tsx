import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Language } from '../../../../machines/core/language.ts';
import { titleOf } from '../../../catalog/list.ts';
import { wordQuestion } from '../../../online/question.ts';
import { formats } from '../../../text/format.ts';
import { shortNames } from '../../../text/names.ts';
import { EveningBadges } from '../../../ui/Avatar.tsx';
import { useLanguage, useText } from '../../../ui/settings.ts';
import { eveningBadges } from '../../evening/badges.ts';
import { appWords } from '../../shell/messages.ts';
import { routes } from '../../shell/routes.ts';
import { Lineup } from '../../saved/Lineup.tsx';
import styles from '../../saved/saved.module.css';
import type { KeptTable } from './keptTables.ts';
import { listWords } from './messages.ts';
import { namesAt } from '../parts/props.ts';
import { useOpenTables, useRefresh, waitsForPlayer } from './useOpenTables.ts';

const QUIET_TABLES_SHOWN = 3;

function factsOf({ game = '', phase, question, present }: KeptTable, language: Language): string[] {
  const words = listWords[language];
  const there = formats[language].list(shortNames(present));
  const who = present.length > 0 ? words.isThere(there, present.length) : words.nobodyThere;
  if (question) return [wordQuestion(question, language).replace(/\.$/, ''), who];
  if (phase === 'waiting') return [titleOf(game, language), words.waitingForPlayers];
  return [phase === 'over' ? words.betweenGames : titleOf(game, language), who];
}

export function TableLink({ kept }: { readonly kept: KeptTable }): ReactNode {
  const { yourTurn } = useText(appWords);
  const { question } = useText(listWords);
  const language = useLanguage();
  const names = namesAt(kept, language);
  return (
    <Link href={routes.invitation(kept.table)} className={styles.game}>
      <b>
        <EveningBadges value={eveningBadges(names)}>
          <Lineup names={names} />
        </EveningBadges>
      </b>
      {waitsForPlayer(kept) && <mark>{kept.question ? question : yourTurn}</mark>}
      <small>
        {factsOf(kept, language).map((fact) => (
          <span key={fact}>{fact}</span>
        ))}
      </small>
    </Link>
  );
}

interface TablesProps {
  readonly className?: string;
}

function TableList({
  title,
  tables,
  className,
}: TablesProps & { title: string; tables: KeptTable[] }): ReactNode {
  if (tables.length === 0) return null;
  return (
    <section className={className}>
      <h2>{title}</h2>
      {tables.map((kept) => (
        <TableLink key={kept.table} kept={kept} />
      ))}
    </section>
  );
}

/** These stand above the start form. */
export function WaitingTables(props: TablesProps): ReactNode {
  const tables = useOpenTables().filter(waitsForPlayer);
  useRefresh();
  return <TableList {...props} title={useText(listWords).waitsForYou} tables={tables} />;
}

export function QuietTables(props: TablesProps): ReactNode {
  const tables = useOpenTables().filter((kept) => !waitsForPlayer(kept));
  const title = useText(listWords).tables;
  return <TableList {...props} title={title} tables={tables.slice(0, QUIET_TABLES_SHOWN)} />;
}
