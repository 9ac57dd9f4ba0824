import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/Button.tsx';
import { useText } from '../../ui/settings.ts';
import { savedWords } from './messages.ts';
import styles from './saved.module.css';

interface PagedProps<Item> {
  readonly items: readonly Item[];
  /** Gives a keyed `li`. */
  readonly children: (item: Item) => ReactNode;
}

const PAGE = 25;

export function Paged<Item>({ items, children }: PagedProps<Item>): ReactNode {
  const words = useText(savedWords);
  const [shown, setShown] = useState(PAGE);
  return (
    <>
      <ul className={styles.list}>{items.slice(0, shown).map(children)}</ul>
      {items.length > shown && (
        <Button onClick={() => setShown(2 * shown)}>{words.more(items.length - shown)}</Button>
      )}
    </>
  );
}
