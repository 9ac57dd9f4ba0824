import { Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { isAdvised } from '../../machines/core/advisor.ts';
import type { TimeControl } from '../../machines/core/clock.ts';
import { moveFor } from '../../machines/core/policy.ts';
import { required } from '../../machines/core/result.ts';
import { LEVELS, type BadField, type Level, type Player } from '../../machines/core/schema.ts';
import { readSetup } from '../../machines/core/setup.ts';
import type { SetupProps } from '../table/page.ts';
import { wordsOf } from '../text/game-words.ts';
import { clockWords } from '../text/messages/clock.ts';
import { explain } from '../text/problems.ts';
import { Button } from '../ui/Button.tsx';
import { Complaint, SelectRow, type Choice } from '../ui/Fields.tsx';
import { ownerAgainst, usePlayers, useSeatCount } from '../ui/players.ts';
import { SeatCount, Seats } from '../ui/Seats.tsx';
import { useLanguage, useText } from '../ui/settings.ts';
import { StartForm } from '../ui/StartForm.tsx';
import { defaultWords } from './messages.ts';
import { OptionFields, type Values } from './OptionFields.tsx';

/** A computer that moves at random has nothing to choose. */
const ONE_LEVEL: readonly Level[] = ['medium'];

/** With two players, a seat's own menu is as quick as a button for playing the computer. */
const PAIR = 2;

const CLOCKS: readonly TimeControl[] = [
  { minutes: 1, increment: 2 },
  { minutes: 3, increment: 2 },
  { minutes: 5, increment: 5 },
  { minutes: 15, increment: 10 },
  { minutes: 30, increment: 30 },
];

function ClockField(field: Omit<Choice<number | undefined>, 'label'>): ReactNode {
  const words = useText(clockWords);
  const timed = CLOCKS.map((clock, place) => [place, words.timeControl(clock)] as const);
  return (
    <SelectRow {...field} label={words.clock} options={[[undefined, words.noClock], ...timed]} />
  );
}

/** The default start form: the game's seats, a field for each option, and the clock. */
export function SetupForm({ game, start }: SetupProps): ReactNode {
  const language = useLanguage();
  const levels = game.levels ?? (isAdvised(game) ? LEVELS : ONE_LEVEL);
  const count = useSeatCount(game);
  const players = usePlayers(count, levels);
  const [forTable, setForTable] = useState<Values>({});
  const [forEach, setForEach] = useState<Values>({});
  const [clockPlace, setClockPlace] = useState<number>();
  const [problem, setProblem] = useState<BadField>();

  function begin(seated: readonly Player[]): void {
    const clock = CLOCKS.find((_, place) => place === clockPlace);
    const setup = {
      ...forTable,
      ...(clock && { clock }),
      players: seated.map((player) => ({ ...forEach, ...player })),
    };
    const read = readSetup(game, setup);
    setProblem(read.ok ? undefined : read.problem);
    if (read.ok) start(setup);
  }

  function beginAlone(): void {
    const chosen = players.find(({ bot }) => bot)?.bot;
    begin(
      ownerAgainst(chosen ?? required(levels[Math.floor(levels.length / 2)], 'a level'), count),
    );
  }

  return (
    <StartForm players={players} onStart={() => begin(players)}>
      {(game.players.usual ?? game.players.min) > PAIR && !players.some(({ open }) => open) && (
        <Button icon={Play} onClick={beginAlone}>
          {defaultWords[language].againstComputers(count - 1)}
        </Button>
      )}
      <SeatCount game={game} />
      <Seats count={count} levels={levels} names={wordsOf(game, language).levels} />
      <OptionFields options={game.options} values={forTable} onChange={setForTable} />
      <OptionFields options={game.players.options} values={forEach} onChange={setForEach} />
      {moveFor(game, 'timeOut') && <ClockField value={clockPlace} onChange={setClockPlace} />}
      {problem && <Complaint>{explain(problem, language, game)}</Complaint>}
    </StartForm>
  );
}
