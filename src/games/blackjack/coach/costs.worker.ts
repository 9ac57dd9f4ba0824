import type { Save } from 'spieltisch/core';
import { costsOfMistakes } from '../../../../machines/blackjack/advice/mistakes.ts';

self.addEventListener('message', ({ data }: MessageEvent<Save>) =>
  self.postMessage(costsOfMistakes(data)),
);
