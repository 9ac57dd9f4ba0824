import type { ReactNode } from 'react';
import { completeSetup } from '../../../../machines/core/setup.ts';
import type { Setup } from '../../../../machines/core/types.ts';
import { namesInTerms, tableTerms } from '../../../online/terms.ts';
import type { GamePage } from '../../../table/page.ts';
import { termsOf } from '../../../text/terms.ts';
import { useLanguage } from '../../../ui/settings.ts';
import styles from './online.module.css';
import type { VisitProps } from './props.ts';

interface TermListProps {
  readonly page: GamePage;
  readonly setup: Setup;
  readonly terms: readonly string[];
}

export function TermList({ page, setup, terms }: TermListProps): ReactNode {
  return (
    <div className={styles.terms}>
      {page.TermsPicture && <page.TermsPicture setup={setup} />}
      <ul>
        {terms.map((term) => (
          <li key={term}>{term}</li>
        ))}
      </ul>
    </div>
  );
}

/** The clock or the rules that a table will have. */
export function Terms({ game, page, status }: VisitProps): ReactNode {
  const language = useLanguage();
  const setup = completeSetup(game, status.setup);
  const ofGame = termsOf(game, setup, namesInTerms(status, language), language);
  return (
    <TermList {...{ page, setup }} terms={[...ofGame, ...tableTerms(game, status, language)]} />
  );
}
