import { use, type ReactNode } from 'react';
import { Card, CardSign } from '../../ui/Card.tsx';
import { useLanguage } from '../../ui/settings.ts';
import { Names, Person } from '../../ui/Avatar.tsx';
import styles from './Observation.module.css';
import type { Plain } from './shape.ts';
import { sayPlain } from './wording.ts';

/** A plain value in a line of text. */
export function Word({ value }: { readonly value: Plain }): ReactNode {
  const said = sayPlain(value, use(Names), useLanguage());
  if (value.kind === 'seat') return <Person seat={value.seat} />;
  if (value.kind === 'card' && !value.card) return <Card card={null} className={styles.tiny} />;
  if (value.kind !== 'card' && value.kind !== 'nothing') return said;
  return (
    <span role="img" aria-label={said}>
      {value.kind === 'card' && value.card ? <CardSign card={value.card} /> : '–'}
    </span>
  );
}
