import { useState, type ReactNode } from 'react';
import { isAdvised, usualLevel } from '../../../../machines/core/advisor.ts';
import type { Game } from '../../../../machines/core/game.ts';
import { LEVELS, type Level } from '../../../../machines/core/schema.ts';
import type { Setup } from '../../../../machines/core/types.ts';
import { gameIds, titleOf } from '../../../catalog/list.ts';
import type { Member, Status } from '../../../online/protocol.ts';
import { formats } from '../../../text/format.ts';
import { nameLevel } from '../../../text/game-words.ts';
import { shortNamesOf, withDefaultNames } from '../../../text/names.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Note, Segments, SelectRow } from '../../../ui/Fields.tsx';
import { Proposing, type PlayerDraft } from '../../../ui/players.ts';
import { useLanguage, useText } from '../../../ui/settings.ts';
import { InviteOptions } from '../../../ui/StartForm.tsx';
import { useStartPage } from '../../shell/loading.ts';
import { Lineup } from '../../saved/Lineup.tsx';
import { eveningWords } from '../eveningWords.ts';
import styles from '../parts/online.module.css';
import type { VisitProps } from '../parts/props.ts';
import { request } from '../connection/server.ts';
import {
  TableOptions,
  USUAL_PACE,
  wishesFor,
  type TableChoices,
} from '../inviting/TableOptions.tsx';

const MOST_SIDE_BY_SIDE = 4;

type FormProps = VisitProps & { readonly onClose: () => void };

/** Those who are there. For somebody who is alone, all who may come back. */
function expectedAt({ people }: Status): Member[] {
  const persons = people.filter(({ bot }) => !bot);
  const there = persons.filter(({ isPresent }) => isPresent);
  return there.length > 1 ? there : persons;
}

function choicesAt({ days, waitSeconds, hints }: Status): TableChoices {
  if (days !== undefined) return { hints, pace: { days } };
  return { hints, pace: waitSeconds === undefined ? USUAL_PACE : { waitSeconds } };
}

interface Computers {
  readonly count: number;
  readonly level: Level;
}

interface ComputerFieldsProps extends Computers {
  readonly game: Game;
  readonly people: number;
  readonly onChange: (computers: Computers) => void;
}

function ComputerFields({ game, people, count, level, onChange }: ComputerFieldsProps): ReactNode {
  const words = useText(eveningWords);
  const language = useLanguage();
  const levels = (game.levels ?? LEVELS).map(
    (each) => [each, nameLevel(game, each, language)] as const,
  );
  const { min, max } = game.players;
  const counts = [...Array.from({ length: max - people + 1 }).keys()].filter(
    (each) => people + each >= min,
  );
  return (
    <>
      {counts.length > 1 && (
        <SelectRow
          label={words.computers}
          options={counts.map((each) => [each, String(each)])}
          value={count}
          onChange={(chosen) => onChange({ level, count: chosen })}
        />
      )}
      {count > 0 && isAdvised(game) && (
        <SelectRow
          label={words.level}
          options={levels}
          value={level}
          onChange={(chosen) => onChange({ count, level: chosen })}
        />
      )}
    </>
  );
}

/** The game's own start form, with the people of the table in its seats. */
function GameForm({ gameId, status, host, onClose }: FormProps & { gameId: string }): ReactNode {
  const words = useText(eveningWords);
  const language = useLanguage();
  const page = useStartPage(gameId);
  const [choices, setChoices] = useState(() => choicesAt(status));
  const [chosen, setChosen] = useState<Computers>();
  if (!page) return null;
  const { game } = page;
  const { min, max, usual = min } = game.players;
  const expected = expectedAt(status);
  const inTurn = expected.toSorted((a, b) => a.turn - b.turn).slice(0, max);
  const playing = expected.filter((person) => inTurn.includes(person));
  const watching = shortNamesOf(
    expected.filter((person) => !inTurn.includes(person)),
    language,
  );
  // People may come and go while the form is open.
  const wanted = chosen?.count ?? (playing.length < min ? usual - playing.length : 0);
  const count = Math.min(Math.max(wanted, min - playing.length), max - playing.length);
  const level = chosen?.level ?? usualLevel(game);
  const computers = Array.from({ length: count }, () => ({ name: '', bot: level }));
  const players: PlayerDraft[] = [
    ...playing.map(({ name }) => ({ name, open: true })),
    ...withDefaultNames(computers, language),
  ];

  function propose({ players: lineup, ...setup }: Setup): void {
    onClose();
    void request(host, 'propose', { what: 'next', lineup, ...wishesFor(game, setup, choices) });
  }

  const seats = (
    <>
      <p className={styles.lineup}>
        <Lineup names={shortNamesOf(players, language)} />
      </p>
      {watching.length > 0 && (
        <Note>{words.watchThisTime(formats[language].list(watching), watching.length)}</Note>
      )}
      <ComputerFields {...{ game, count, level }} people={playing.length} onChange={setChosen} />
    </>
  );
  return (
    <Proposing value={{ players, seats, action: words.propose }}>
      <InviteOptions value={<TableOptions game={game} {...choices} onChange={setChoices} />}>
        <page.SetupForm game={game} start={propose} />
      </InviteOptions>
    </Proposing>
  );
}

export function NextGameForm(props: FormProps): ReactNode {
  const words = useText(eveningWords);
  const language = useLanguage();
  const [gameId, setGameId] = useState(props.status.game);
  const games = gameIds().map((id) => [id, titleOf(id, language)] as const);
  const choice = { label: words.game, options: games, value: gameId, onChange: setGameId };
  return (
    <Dialog title={words.nextGame} onClose={props.onClose}>
      <div className={styles.games}>
        {games.length > MOST_SIDE_BY_SIDE ? (
          <SelectRow {...choice} />
        ) : (
          <Segments {...choice} isLabelHidden />
        )}
      </div>
      <GameForm key={gameId} {...props} gameId={gameId} />
    </Dialog>
  );
}
