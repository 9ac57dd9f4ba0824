import { strategyFor } from '../../../../machines/blackjack/advice/strategy.ts';
import type { TableRules } from '../../../../machines/blackjack/setup.ts';

self.addEventListener('message', ({ data }: MessageEvent<TableRules>) =>
  self.postMessage(strategyFor(data)),
);
