import { Grid3x3 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import {
  clockSchema,
  MAX_INCREMENT,
  MAX_MINUTES,
  MIN_MINUTES,
  readFields,
  type TimeControl,
} from 'spieltisch/core';
import {
  Button,
  ButtonRow,
  chooseFirst,
  Fold,
  Row,
  Seats,
  Segments,
  SelectRow,
  StartForm,
  StoredSwitch,
  useFirstOptions,
  usePlayers,
  useStore,
  useText,
  type SetupProps,
} from 'spieltisch/react';
import { LEVELS } from '../../../../machines/chess/levels.ts';
import { words as gameWords } from '../../../../machines/chess/messages/words.ts';
import { SIDES } from '../../../../machines/chess/pieces.ts';
import type { Chess } from '../../../../machines/chess/types.ts';
import { boardWords } from '../messages/board.ts';
import { AnalysisButton } from './analysis/AnalysisButton.tsx';
import { Editor } from './Editor.tsx';
import { allowsHints, allowsTakebacks } from './settings.ts';

const USUAL_CLOCKS = ['1+0', '3+2', '5+0', '5+3', '10+0', '15+10', '30+0'];

export function SetupForm({ start }: SetupProps<Chess>): ReactNode {
  const { setup: words, editor } = useText(boardWords);
  const { levels: levelNames } = useText(gameWords);
  const players = usePlayers(SIDES.length, LEVELS);
  const options = useFirstOptions();
  const [white, setWhite] = useState<0 | 1 | 'random'>(0);
  const [preset, setPreset] = useState('none');
  const [custom, setCustom] = useState({ minutes: '20', increment: '5' });
  const [hints, takebacks] = [useStore(allowsHints), useStore(allowsTakebacks)];
  // An invitation has a switch for hints of its own.
  const invites = players.some(({ open }) => open);
  const help = [hints && !invites && words.hints, takebacks && words.takebacks].filter(Boolean);
  const [isEditing, setEditing] = useState(false);

  function chosenClock(): TimeControl | undefined {
    const [minutes, increment] =
      preset === 'custom' ? [custom.minutes, custom.increment] : preset.split('+');
    const clock = readFields(clockSchema, {
      minutes: Number(minutes),
      increment: Number(increment),
    });
    return clock.ok ? clock.value : undefined;
  }

  const begin = (fen?: string): void =>
    start({
      players: chooseFirst(white) === 0 ? players : players.toReversed(),
      fen,
      clock: chosenClock(),
      hints: hints || invites ? undefined : false,
      takebacks: takebacks ? undefined : false,
    });

  const field = (name: keyof TimeControl, min: number, max: number): ReactNode => (
    <Row label={words[name]}>
      <input
        type="number"
        required
        step="any"
        {...{ min, max }}
        value={custom[name]}
        onChange={({ target }) => setCustom({ ...custom, [name]: target.value })}
      />
    </Row>
  );

  const more = (
    <ButtonRow>
      <Button
        icon={Grid3x3}
        onClick={({ currentTarget }) => setEditing(currentTarget.form?.reportValidity() ?? false)}
      >
        {editor.title}
      </Button>
      <AnalysisButton />
    </ButtonRow>
  );

  return (
    <>
      <StartForm more={more} players={players} onStart={() => begin()}>
        <Seats count={SIDES.length} levels={LEVELS} names={levelNames} />
        <Segments label={words.white} options={options} value={white} onChange={setWhite} />
        <SelectRow
          label={words.clock}
          options={[
            ['none', words.noClock],
            ...USUAL_CLOCKS.map((clock) => [clock, clock.replace('+', ' + ')] as const),
            ['custom', words.custom],
          ]}
          value={preset}
          onChange={setPreset}
        />
        {preset === 'custom' && field('minutes', MIN_MINUTES, MAX_MINUTES)}
        {preset === 'custom' && field('increment', 0, MAX_INCREMENT)}
        <Fold title={words.help} gist={help.join(' · ') || words.noHelp}>
          {!invites && <StoredSwitch label={words.hints} store={allowsHints} />}
          <StoredSwitch label={words.takebacks} store={allowsTakebacks} />
        </Fold>
      </StartForm>
      {isEditing && <Editor onStart={begin} onClose={() => setEditing(false)} />}
    </>
  );
}
