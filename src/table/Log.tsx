import { ChevronDown, ChevronUp } from 'lucide-react';
import {
  memo,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type ReactNode,
  type UIEvent,
} from 'react';
import type { EventObject } from 'xstate';
import type { GameWords } from '../../machines/core/words.ts';
import { useCloseOnBack } from '../ui/back.ts';
import { Button } from '../ui/Button.tsx';
import { classes } from '../ui/classes.ts';
import { catchFocus } from '../ui/focus.ts';
import { useKeys } from '../ui/keys.ts';
import { uiWords } from '../ui/messages.ts';
import styles from './Log.module.css';
import { useText } from '../ui/settings.ts';
import { Scroller } from '../ui/Scroller.tsx';
import { FetchingLog } from './OlderLog.tsx';
import type { OlderLog, Story } from './page.ts';

interface LogProps {
  readonly entries: readonly EventObject[];
  readonly names: readonly string[];
  readonly gameWords: GameWords;
  readonly story: Story | undefined;
  readonly olderLog?: OlderLog;
  /** How many entries have been put in front since the log came. */
  readonly olderCount?: number;
}

const PAGE = 30;
/** Scrolling this close to the top shows earlier entries. */
const NEAR_TOP_PX = 100;

/** The places in the log at which its groups begin, from `first` on. Without a story, each entry is one. */
function startsOf({ entries, story, olderLog }: LogProps, first: number): number[] {
  const startsTurn = (index: number): boolean => {
    const [entry, before] = [entries[index], entries[index - 1]];
    return !story || !entry || !before || story.startsTurn(entry, before);
  };
  let start = first;
  while (!startsTurn(start)) start--;
  const later = Array.from({ length: entries.length - start }, (_, offset) => start + offset);
  const starts = later.filter(startsTurn);
  // A cut log may begin within a turn, whose picture would be wrong.
  return story && olderLog && start === 0 ? starts.slice(1) : starts;
}

interface GroupProps extends LogProps {
  readonly start: number;
  readonly end: number;
}

/** A group is drawn again only when it grows, or when the log is replaced. */
const Group = memo(
  function Group({ entries, names, gameWords, story, start, end }: GroupProps): ReactNode {
    const own = entries.slice(start, end);
    const sentences = own.map((entry, offset) => (
      <p key={offset} data-brief={gameWords.brief?.(entry)}>
        {gameWords.entry(entry, names)}
      </p>
    ));
    if (!story) return sentences;
    return (
      <div className={styles.turn}>
        <story.Turn entries={own} names={names} />
        {sentences}
      </div>
    );
  },
  (before, now) =>
    before.end - before.start === now.end - now.start &&
    before.entries[before.start] === now.entries[now.start] &&
    before.gameWords === now.gameWords &&
    before.names.join() === now.names.join(),
);

/** A side column where there is room, else the latest lines, which expand. Only its end is worded. */
export function Log(props: LogProps): ReactNode {
  const { entries, olderLog, olderCount = 0 } = props;
  const words = useText(uiWords);
  const [isExpanded, setExpanded] = useState(false);
  const [shown, setShown] = useState(PAGE);
  const scroller = useRef<HTMLDivElement>(null);
  const toggle = useRef<HTMLButtonElement>(null);
  const wasExpanded = useRef(false);
  const scrolledTo = useRef(0);
  const starts = startsOf(props, Math.max(0, entries.length - shown));
  const [first = 0] = starts;
  const isAtStart = shown >= entries.length;
  // Nothing is fetched before the reader has asked for more.
  const awaited = isAtStart && shown > PAGE ? olderLog : undefined;
  const hasEarlier = !awaited && (first > 0 || olderLog !== undefined);
  // It changes whenever earlier entries come into view.
  const reach = `${shown} ${awaited ? olderCount : ''}`;
  const lines = starts.map((start, index) => (
    <Group
      key={start - olderCount}
      {...props}
      start={start}
      end={starts[index + 1] ?? entries.length}
    />
  ));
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

  const showEarlier = (): void => setShown(shown + PAGE);

  function noteScroll({ currentTarget: area }: UIEvent): void {
    scrolledTo.current = area.scrollTop;
    const aboveView = area.scrollHeight - area.clientHeight + area.scrollTop;
    if (hasEarlier && area.scrollTop < 0 && aboveView < NEAR_TOP_PX) showEarlier();
  }

  // The browser would hold on to the top, and not to the entry that is being read.
  useLayoutEffect(() => {
    if (scrolledTo.current < 0) scroller.current?.scrollTo(0, scrolledTo.current);
  }, [reach]);

  // The button may go while it has the focus, also through scrolling.
  useEffect(() => {
    if (shown > PAGE) catchFocus(scroller.current);
  }, [shown]);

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
        <h2>{words.log}</h2>
        <Scroller ref={scroller} className={styles.lines} label={words.log} onScroll={noteScroll}>
          <div>
            {awaited && (
              <div className={styles.earlier}>
                <FetchingLog olderLog={awaited} />
              </div>
            )}
            {hasEarlier && (
              <Button tone="quiet" className={styles.earlier} onClick={showEarlier}>
                {words.earlier}
              </Button>
            )}
            {/* A new live region keeps a screen reader from taking earlier entries for news. */}
            <div key={reach} role="log">
              {lines}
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
