import { useEffect, useRef } from 'react';
import type { Frame } from '../../machines/host/protocol.ts';
import { afterPaint } from '../ui/motion.ts';
import { playSound, prepareSound } from '../ui/sound.ts';
import type { GamePage } from './page.ts';

/** Sounds each beat of a move. */
export function useSounds(page: GamePage, frame: Frame, isSilent: boolean): void {
  const heard = useRef(frame);
  // Opening the audio device is slow, so it is done before the first tap.
  useEffect(() => afterPaint(prepareSound), []);
  useEffect(() => {
    const isNew = frame !== heard.current && frame.by !== null && !isSilent;
    heard.current = frame;
    const sound = isNew ? page.sound?.(frame.entries[0]) : null;
    if (sound) playSound(sound);
  }, [frame, page, isSilent]);
}
