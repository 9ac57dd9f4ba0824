import { ChevronDown, ChevronUp, Text } from 'lucide-react';
import { useEffect, useLayoutEffect, useRef, useState, type ReactNode, type UIEvent } from 'react';
import * as v from 'valibot';
import type { EventObject } from 'xstate';
import { useCloseOnBack } from '../ui/backButton.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { classes } from '../ui/classes.ts';
import { catchFocus } from '../ui/focus.ts';
import { useKeys } from '../ui/keys.ts';
import styles from './Log.module.css';
import { createSetting, useText } from '../ui/settings.ts';
import { useStore } from '../ui/store.ts';
import { Scroller } from '../ui/Scroller.tsx';
import { Pictures, Sentences, startOfTurn, type Wording } from './LogLines.tsx';
import { tableWords } from './messages.ts';
import { FetchingLog } from './OlderLog.tsx';
import type { OlderLog, Story } from './page.ts';

interface LogProps extends Wording {
  readonly entries: readonly EventObject[];
  readonly story: Story | undefined;
  readonly olderLog?: OlderLog;
  /** How many entries have been put in front since the log came. */
  readonly olderCount?: number;
}

/** In entries. A picture tells several, in little room. */
const PAGE = { sentences: 30, pictures: 60 };
/** Scrolling this close to the top shows earlier entries. */
const NEAR_TOP_PX = 100;

const readsSentences = createSetting('logSentences', v.boolean(), false);

/** A side column where there is room, else the latest lines, which expand. Only its latest entries are rendered. */
export function Log(props: LogProps): ReactNode {
  const { entries, names, gameWords, story, olderLog, olderCount = 0 } = props;
  const words = useText(tableWords);
  const [isExpanded, setExpanded] = useState(false);
  const [pages, setPages] = useState(1);
  const scroller = useRef<HTMLDivElement>(null);
  const toggle = useRef<HTMLButtonElement>(null);
  const wasExpanded = useRef(false);
  const scrolledTo = useRef(0);
  const hasPictures = !useStore(readsSentences) && story !== undefined;
  const paged = Math.max(0, entries.length - pages * (story ? PAGE.pictures : PAGE.sentences));
  const first = story ? startOfTurn(story, entries, paged) : paged;
  const range = { entries, first, olderCount, names, gameWords };
  // Nothing is fetched before the reader has asked for more.
  const fetching = first === 0 && pages > 1 ? olderLog : undefined;
  const hasEarlier = !fetching && (first > 0 || olderLog !== undefined);
  // It changes whenever earlier entries come into view.
  const rangeKey = `${pages} ${fetching ? olderCount : ''}`;
  const collapse = (): void => setExpanded(false);
  useCloseOnBack(collapse, isExpanded);
  useKeys({ escape: isExpanded ? collapse : undefined });

  // A tablet that is turned has room for the column, and nothing left to collapse it with.
  useEffect(() => {
    if (!isExpanded || !toggle.current) return undefined;
    const observer = new ResizeObserver(([size]) => {
      if (size?.contentRect.width === 0) setExpanded(false);
    });
    observer.observe(toggle.current);
    return () => observer.disconnect();
  }, [isExpanded]);

  const showEarlier = (): void => setPages(pages + 1);

  function noteScroll({ currentTarget: area }: UIEvent): void {
    scrolledTo.current = area.scrollTop;
    const aboveView = area.scrollHeight - area.clientHeight + area.scrollTop;
    if (hasEarlier && area.scrollTop < 0 && aboveView < NEAR_TOP_PX) showEarlier();
  }

  // The browser would hold on to the top, and not to the entry that is being read.
  useLayoutEffect(() => {
    if (scrolledTo.current < 0) scroller.current?.scrollTo(0, scrolledTo.current);
  }, [rangeKey]);

  // The button may go while it has the focus, also through scrolling.
  useEffect(() => {
    if (pages > 1) catchFocus(scroller.current);
  }, [pages]);

  // The list is laid out from its end, so zero is the latest entry.
  useLayoutEffect(() => {
    if (wasExpanded.current) scroller.current?.scrollTo(0, 0);
    wasExpanded.current = isExpanded;
  }, [isExpanded]);

  return (
    <section
      className={classes(styles.log, isExpanded && styles.expanded)}
      aria-label={words.log}
      data-keeps-focus={isExpanded || undefined}
    >
      <div className={styles.sheet}>
        <header>
          <h2>{words.log}</h2>
          {story && (
            <IconButton
              icon={Text}
              label={words.asSentences}
              aria-pressed={!hasPictures}
              onClick={() => readsSentences.set(hasPictures)}
            />
          )}
        </header>
        <Scroller ref={scroller} className={styles.lines} label={words.log} onScroll={noteScroll}>
          <div>
            {fetching && (
              <div className={styles.earlier}>
                <FetchingLog olderLog={fetching} />
              </div>
            )}
            {hasEarlier && (
              <Button tone="quiet" className={styles.earlier} onClick={showEarlier}>
                {words.earlierEntries}
              </Button>
            )}
            {hasPictures && (
              <div className={styles.pictures} aria-hidden data-pictures>
                <Pictures {...range} story={story} isCut={olderLog !== undefined} />
              </div>
            )}
            {/* A new live region keeps a screen reader from taking earlier entries for news. */}
            <div
              key={rangeKey}
              role="log"
              className={hasPictures ? styles.unseen : styles.sentences}
            >
              <Sentences {...range} isSeen={!hasPictures} />
            </div>
          </div>
        </Scroller>
        <button
          ref={toggle}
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
