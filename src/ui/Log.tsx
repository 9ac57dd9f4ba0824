import { ChevronDown, ChevronUp } from 'lucide-react';
import { useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { Button } from './Button.tsx';
import { classes } from './classes.ts';
import styles from './Log.module.css';
import { uiWords } from './messages.ts';
import { Scroller } from './Scroller.tsx';
import { useText } from './settings.ts';

interface LogProps<Entry> {
  readonly entries: readonly Entry[];
  /** Only the entries on screen are worded, so a long game costs no more than a short one. */
  readonly word: (entry: Entry) => string;
}

const PAGE = 30;

/** A side column where there is room, else the latest lines, which expand. */
export function Log<Entry>({ entries, word }: LogProps<Entry>): ReactNode {
  const words = useText(uiWords);
  const [isExpanded, setExpanded] = useState(false);
  const [shown, setShown] = useState(PAGE);
  const scroller = useRef<HTMLDivElement>(null);
  const wasExpanded = useRef(false);
  const first = Math.max(0, entries.length - shown);
  const lines = useMemo(
    () => entries.slice(first).map((entry, offset) => <p key={first + offset}>{word(entry)}</p>),
    [entries, first, word],
  );

  // The list is laid out from its end, so zero is the latest entry.
  useLayoutEffect(() => {
    if (wasExpanded.current) scroller.current?.scrollTo(0, 0);
    wasExpanded.current = isExpanded;
  }, [isExpanded]);

  return (
    <section className={classes(styles.log, isExpanded && styles.expanded)} aria-label={words.log}>
      <div className={styles.sheet}>
        <h2>{words.log}</h2>
        <Scroller ref={scroller} className={styles.lines} label={words.log}>
          <div>
            {first > 0 && (
              <Button
                tone="quiet"
                className={styles.earlier}
                onClick={() => setShown(shown + PAGE)}
              >
                {words.earlier}
              </Button>
            )}
            <div role="log">{lines}</div>
          </div>
        </Scroller>
        <button
          type="button"
          className={styles.toggle}
          aria-expanded={isExpanded}
          aria-label={isExpanded ? words.collapseLog : words.expandLog}
          onClick={() => setExpanded(!isExpanded)}
        >
          {isExpanded ? <ChevronDown aria-hidden /> : <ChevronUp aria-hidden />}
        </button>
      </div>
    </section>
  );
}
