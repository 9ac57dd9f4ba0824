import type { ReactNode } from 'react';
import { printable } from '../../text/printable.ts';
import { Complaint } from '../../ui/Fields.tsx';
import { useLanguage, useText } from '../../ui/settings.ts';
import styles from './import.module.css';
import { importWords } from './messages.ts';
import { countOf, type FileResult } from './results.ts';

const KINDS = ['added', 'updated', 'known', 'refused'] as const;

function Result({ result }: { readonly result: FileResult }): ReactNode {
  const words = useText(importWords);
  const language = useLanguage();
  const isSingle = countOf(result) === 1 && !result.hasProfile;
  const counts = KINDS.filter((kind) => result[kind] > 0).map((kind) => words[kind](result[kind]));
  if (result.hasProfile) counts.push(words.profile);
  return (
    <li>
      {result.name !== null && <b>{printable(result.name)}</b>}
      {!(isSingle && result.refused > 0) && (
        <output>{counts.join(' · ') || words.notReached}</output>
      )}
      {result.problems.map(({ game, problem }) => (
        <Complaint key={game}>
          {!isSingle && `${words.game(game + 1)}: `}
          {problem[language]}
        </Complaint>
      ))}
    </li>
  );
}

/** What became of each file. */
export function Results({ results }: { readonly results: readonly FileResult[] }): ReactNode {
  if (results.length === 0) return null;
  return (
    <ul className={styles.results}>
      {results.map((result, file) => (
        <Result key={file} result={result} />
      ))}
    </ul>
  );
}
