import { Pause, Play } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { IconButton } from '../ui/Button.tsx';
import { useText } from '../ui/settings.ts';
import { workbenchWords } from './messages/workbench.ts';

const STEP_MS = 1200;

export interface Playback {
  readonly index: number;
  readonly isPlaying: boolean;
  toggle(this: void): void;
  show(this: void, index: number): void;
}

/** Goes from `first` to `last` by itself, until somebody steps by hand. */
export function usePlayback(first: number, last: number): Playback {
  const [index, setIndex] = useState(first);
  const [isPaused, setPaused] = useState(false);
  const isPlaying = !isPaused && index < last;
  useEffect(() => {
    const timer = isPlaying ? setTimeout(() => setIndex(index + 1), STEP_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, index]);

  function toggle(): void {
    setPaused(isPlaying);
    if (index === last) setIndex(first);
  }
  function show(target: number): void {
    setPaused(true);
    setIndex(target);
  }
  return { index, isPlaying, toggle, show };
}

export function PlayButton({ isPlaying, toggle }: Playback): ReactNode {
  const words = useText(workbenchWords);
  return (
    <IconButton
      tone="accent"
      icon={isPlaying ? Pause : Play}
      label={isPlaying ? words.pause : words.play}
      onClick={toggle}
    />
  );
}
