import { useEffect, useState, type ReactNode } from 'react';
import { descendantsOf, pathOf } from '../../machines/core/chart.ts';
import { loadPart, type Game } from '../../machines/core/game.ts';
import { textIn, type Translated } from '../../machines/core/language.ts';
import type { GameProps } from '../table/page.ts';
import { titleIn } from '../text/title.ts';
import { Section } from '../ui/Article.tsx';
import { useLanguage, useText } from '../ui/settings.ts';
import { Disc } from '../ui/Avatar.tsx';
import { defaultWords } from './messages.ts';
import { labelOf } from './observation/keys.ts';
import styles from './Rules.module.css';

type Descriptions = Partial<Translated<Readonly<Record<string, string>>>>;

const MOST_SEATS_DRAWN = 8;

/** A round table with the game's initial, and a piece for each seat. */
export function Emblem({ game }: GameProps): ReactNode {
  const [initial] = titleIn(game, useLanguage());
  const seats = Math.min(game.players.max, MOST_SEATS_DRAWN);
  return (
    <div className={styles.emblem} data-initial={initial}>
      {Array.from({ length: seats }, (_, seat) => (
        <span key={seat} style={{ '--angle': `${(seat + 1 / 2) / seats}turn` }}>
          <Disc tint={seat}>{''}</Disc>
        </span>
      ))}
    </div>
  );
}

/** The chart's own descriptions are shown until those in other languages have loaded. */
function useDescriptions({ descriptions }: Game): Descriptions | undefined {
  const [loaded, setLoaded] = useState<Descriptions>();
  useEffect(() => {
    loadPart(descriptions).then(setLoaded, () => undefined);
  }, [descriptions]);
  return loaded;
}

/** The rules of a game without a page of its own: its tagline and its states' descriptions. */
export function Rules({ game }: GameProps): ReactNode {
  const language = useLanguage();
  const words = useText(defaultWords);
  const translated = useDescriptions(game)?.[language];
  const { root } = game.machine;
  const describe = (state: typeof root): string =>
    translated?.[pathOf(state)] ?? state.description ?? '';
  const states = descendantsOf(root).filter(describe);
  const inShort = [
    textIn(game.tagline ?? '', language),
    describe(root),
    words.forPlayers(game.players.min, game.players.max),
  ];
  return (
    <>
      <Section text={{ title: words.inShort, body: [...new Set(inShort)].filter(Boolean) }} />
      {states.length > 0 && (
        <Section
          text={{
            title: words.flow,
            body: states.map((state) => `${labelOf(state.key)}: ${describe(state)}`),
          }}
        />
      )}
    </>
  );
}
