import { Lightbulb, Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../ui/Button.tsx';
import { useText } from '../ui/settings.ts';
import { latestUpdate } from './logic.ts';
import { tableWords } from './messages.ts';
import type { RunningTable } from './useTable.ts';
import { hintOf, isOwnTurn } from './view.ts';

// The table's buttons in the bar.

export function PauseButton({ state, send }: RunningTable): ReactNode {
  const words = useText(tableWords);
  const { clock } = latestUpdate(state.context);
  if (!clock) return null;
  return (
    <IconButton
      icon={clock.isPaused ? Play : Pause}
      tone={clock.isPaused ? 'accent' : 'quiet'}
      label={clock.isPaused ? words.resume : words.pause}
      disabled={!state.hasTag('showsMoves')}
      onClick={() => send({ type: clock.isPaused ? 'resume' : 'pause' })}
    />
  );
}

export function HintButton({ state, send }: RunningTable): ReactNode {
  const words = useText(tableWords);
  const hasHint = hintOf(state) !== null;
  return (
    <IconButton
      icon={Lightbulb}
      label={words.hint}
      aria-pressed={hasHint}
      disabled={!isOwnTurn(state)}
      onClick={() => send({ type: hasHint ? 'dropHint' : 'askHint' })}
    />
  );
}
