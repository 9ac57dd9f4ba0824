import { useEffect, useRef } from 'react';
import type { GamePage } from '../games/page.ts';
import { afterPaint } from '../ui/motion.ts';
import { playSound, prepareSound } from '../ui/sound.ts';
import type { TableSnapshot } from './machine.ts';
import { shownStep } from './stage.ts';

/** Sounds each change on the table. */
export function useSounds(page: GamePage, { context }: TableSnapshot): void {
  const step = shownStep(context);
  const heard = useRef(step);
  // Opening the audio device is slow, so it is done before the first tap.
  useEffect(() => afterPaint(prepareSound), []);
  useEffect(() => {
    const before = heard.current;
    heard.current = step;
    const entry =
      step.logLength > before.logLength ? context.match.log[before.logLength] : undefined;
    const hasChanged = entry !== undefined || step.snapshot.context !== before.snapshot.context;
    const sound = hasChanged ? page.sound(entry) : null;
    if (sound) playSound(sound);
  }, [step, page, context.match]);
}
