import { useState, type ReactNode } from 'react';
import { LEVELS, type BadField, type Level } from '../../machines/core/schema.ts';
import { readSetup } from '../../machines/core/setup.ts';
import type { SetupProps } from '../table/page.ts';
import { wordsOf } from '../text/game-words.ts';
import { explain } from '../text/problems.ts';
import { Complaint } from '../ui/Fields.tsx';
import { usePlayers, useSeatCount } from '../ui/players.ts';
import { SeatCount, Seats } from '../ui/Seats.tsx';
import { useLanguage } from '../ui/settings.ts';
import { StartForm } from '../ui/StartForm.tsx';
import { OptionFields, type Values } from './OptionFields.tsx';

/** A computer that moves at random has nothing to choose. */
const ONE_LEVEL: readonly Level[] = ['medium'];

/** The start form of a game that brings none: its seats, and a field for each option. */
export function SetupForm({ game, start }: SetupProps): ReactNode {
  const language = useLanguage();
  const levels = game.levels ?? (game.advisor ? LEVELS : ONE_LEVEL);
  const count = useSeatCount(game);
  const players = usePlayers(count, levels);
  const [forTable, setForTable] = useState<Values>({});
  const [forEach, setForEach] = useState<Values>({});
  const [problem, setProblem] = useState<BadField>();

  function begin(): void {
    const setup = { ...forTable, players: players.map((player) => ({ ...forEach, ...player })) };
    const read = readSetup(game, setup);
    setProblem(read.ok ? undefined : read.problem);
    if (read.ok) start(setup);
  }

  return (
    <StartForm players={players} onStart={begin}>
      <SeatCount game={game} />
      <Seats count={count} levels={levels} names={wordsOf(game, language).levels} />
      <OptionFields options={game.options} values={forTable} onChange={setForTable} />
      <OptionFields options={game.players.options} values={forEach} onChange={setForEach} />
      {problem && <Complaint>{explain(problem, language, game)}</Complaint>}
    </StartForm>
  );
}
