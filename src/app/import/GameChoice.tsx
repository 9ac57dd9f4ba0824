import { useState, type ReactNode } from 'react';
import type { Language } from '../../../machines/core/language.ts';
import { namesOf } from '../../text/names.ts';
import { Button } from '../../ui/Button.tsx';
import { useLanguage, useText } from '../../ui/settings.ts';
import { appWords } from '../shell/messages.ts';
import { Paged } from '../saved/Paged.tsx';
import styles from '../saved/saved.module.css';
import type { ListedGame } from './jobs.ts';
import { importWords } from './messages.ts';

interface GameChoiceProps {
  readonly games: readonly ListedGame[];
  /** With no index, all of them. */
  readonly onChoose: (index?: number) => void;
}

function headingOf({ problem, players }: ListedGame, language: Language): string {
  return problem?.[language] ?? namesOf(players, language).join(' – ');
}

/** Lists the games of a file. None is replayed until it is chosen. */
export function GameChoice({ games, onChoose }: GameChoiceProps): ReactNode {
  const words = useText(importWords);
  const { moves } = useText(appWords);
  const language = useLanguage();
  const [search, setSearch] = useState('');
  const wanted = search.trim().toLowerCase();
  const matching = [...games.entries()].filter(
    ([, game]) => wanted === '' || headingOf(game, language).toLowerCase().includes(wanted),
  );
  return (
    <>
      <p>{words.choose(games.length)}</p>
      <Button onClick={() => onChoose()}>{words.importAll}</Button>
      <input
        type="search"
        aria-label={words.filter}
        placeholder={words.filter}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <Paged items={matching}>
        {([index, game]) => (
          <li key={index}>
            <button type="button" className={styles.game} onClick={() => onChoose(index)}>
              <b>
                {index + 1}. {headingOf(game, language)}
              </b>
              {!game.problem && (
                <small>{[game.caption, moves(game.moves)].filter(Boolean).join(' · ')}</small>
              )}
            </button>
          </li>
        )}
      </Paged>
    </>
  );
}
