import { useState, type ReactNode } from 'react';
import * as v from 'valibot';
import type { Found } from '../../../machines/core/files.ts';
import { explain } from '../../text/problems.ts';
import type { Language } from '../../text/language.ts';
import { namesOf } from '../../text/names.ts';
import { useLanguage, useText } from '../../ui/settings.ts';
import { appWords } from '../messages.ts';
import { savedWords } from './messages.ts';
import { Paged } from './Paged.tsx';
import styles from './saved.module.css';

interface GameChoiceProps {
  readonly games: readonly Found[];
  readonly onChoose: (game: Found) => void;
}

const namedSchema = v.object({ players: v.array(v.object({ name: v.string() })) });

function headingOf(game: Found, language: Language): string {
  if (!game.ok) return explain(game.problem, language);
  const { setup } = game.value;
  return v.is(namedSchema, setup) ? namesOf(setup.players, language).join(' – ') : '';
}

/** Lists the games of a file. None is replayed until it is chosen. */
export function GameChoice({ games, onChoose }: GameChoiceProps): ReactNode {
  const words = useText(savedWords);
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
            <button type="button" className={styles.game} onClick={() => onChoose(game)}>
              <b className="ellipsis">
                {index + 1}. {headingOf(game, language)}
              </b>
              {game.ok && (
                <small className="ellipsis">
                  {[game.caption, moves(game.value.moves.length)].filter(Boolean).join(' · ')}
                </small>
              )}
            </button>
          </li>
        )}
      </Paged>
    </>
  );
}
