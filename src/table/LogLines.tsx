import { memo, type ReactNode } from 'react';
import type { EventObject } from 'xstate';
import { DECK, type Card } from '../../machines/core/cards.ts';
import { MOVE_LIMIT } from '../../machines/core/limits.ts';
import { fieldsOf, wordsIn } from '../../machines/core/notation.ts';
import { FORFEITED } from '../../machines/core/policy.ts';
import type { GameWords } from '../../machines/core/words.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { CardSign } from '../ui/Card.tsx';
import type { Story } from './page.ts';

// The two ways to tell the log. In both, a new entry draws only its own line.

interface LogRange {
  readonly entries: readonly EventObject[];
  /** The place of the first entry to tell. */
  readonly first: number;
  /** How many entries have been put in front since the log came. */
  readonly olderCount: number;
}

export interface Wording {
  readonly names: readonly string[];
  readonly gameWords: GameWords;
}

/** Under another name, `AS` may be a word. */
const CARD_FIELD = /card|hand|trick/i;

/** The sentence, with the codes of the entry's cards drawn as cards. */
function withCards(sentence: string, entry: EventObject): ReactNode {
  const values = fieldsOf(entry).flatMap(([name, value]) =>
    CARD_FIELD.test(name) ? wordsIn(value) : [],
  );
  const cardOf = (word: string): Card | undefined =>
    values.includes(word) ? DECK.find((card) => card === word) : undefined;
  return sentence.split(/\b(\w[CDHS])\b/).map((part, place) => {
    const card = cardOf(part);
    return card ? <CardSign key={place} card={card} /> : part;
  });
}

interface SentenceProps extends Wording {
  readonly entry: EventObject;
  readonly isSeen: boolean;
}

const Sentence = memo(
  function Sentence({ entry, names, gameWords, isSeen }: SentenceProps): ReactNode {
    const sentence = gameWords.entry(entry, names);
    if (!isSeen || typeof entry !== 'object') return <p>{sentence}</p>;
    return (
      <p data-brief={gameWords.brief?.(entry)}>
        {'seat' in entry && typeof entry.seat === 'number' && <Avatar seat={entry.seat} />}
        {withCards(sentence, entry)}
      </p>
    );
  },
  (before, now) =>
    before.entry === now.entry &&
    before.isSeen === now.isSeen &&
    before.gameWords === now.gameWords &&
    before.names.join() === now.names.join(),
);

export function Sentences(props: LogRange & Omit<SentenceProps, 'entry'>): ReactNode {
  const { entries, first, olderCount, ...wording } = props;
  return entries
    .slice(first)
    .map((entry, offset) => (
      <Sentence key={first + offset - olderCount} entry={entry} {...wording} />
    ));
}

interface TurnProps {
  readonly story: Story;
  readonly entries: readonly EventObject[];
}

const Turn = memo(
  function Turn({ story, entries }: TurnProps): ReactNode {
    return <story.Turn entries={entries} />;
  },
  (before, now) =>
    before.entries.length === now.entries.length && before.entries[0] === now.entries[0],
);

interface PicturesProps extends LogRange {
  readonly story: Story;
  /** Whether the log lacks its start. */
  readonly isCut: boolean;
}

/** A story knows nothing of the entries that the table itself makes. */
function isHostEntry({ type }: EventObject): boolean {
  return type === FORFEITED || type === MOVE_LIMIT;
}

function startsTurn(story: Story, entries: LogRange['entries'], index: number): boolean {
  const [entry, before] = [entries[index], entries[index - 1]];
  if (!entry || !before || isHostEntry(entry) || isHostEntry(before)) return true;
  return story.startsTurn(entry, before);
}

/** The place at which the turn that holds an entry begins. */
export function startOfTurn(story: Story, entries: LogRange['entries'], index: number): number {
  let start = index;
  while (!startsTurn(story, entries, start)) start--;
  return start;
}

/** The places in the log at which its turns begin. */
function startsOf({ entries, first, story, isCut }: PicturesProps): number[] {
  const later = Array.from({ length: entries.length - first }, (_, offset) => first + offset);
  const starts = later.filter((index) => startsTurn(story, entries, index));
  // A cut log may begin within a turn, whose picture would be wrong.
  return isCut && first === 0 ? starts.slice(1) : starts;
}

export function Pictures(props: PicturesProps & Wording): ReactNode {
  const { entries, story, olderCount, names, gameWords } = props;
  const starts = startsOf(props);
  return starts.map((start, index) => {
    const end = starts[index + 1];
    const [key, entry] = [start - olderCount, entries[start]];
    if (!entry) return null;
    if (isHostEntry(entry)) return <Sentence key={key} isSeen {...{ entry, names, gameWords }} />;
    if (end !== undefined && story.isMinor?.(entry)) return null;
    return <Turn key={key} story={story} entries={entries.slice(start, end)} />;
  });
}
