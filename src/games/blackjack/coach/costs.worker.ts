import { costsOfMistakes } from '../../../../machines/blackjack/advice/mistakes.ts';
import type { Save } from '../../../../machines/core/save.ts';

self.addEventListener('message', ({ data }: MessageEvent<Save>) =>
  self.postMessage(costsOfMistakes(data)),
);
