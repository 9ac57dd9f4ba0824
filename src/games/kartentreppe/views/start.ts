import { tagline } from '../../../../machines/kartentreppe/messages/title.ts';
import { SEATS } from '../../../../machines/kartentreppe/rules.ts';
import { Emblem } from './Emblem.tsx';
import { SetupForm } from './SetupForm.tsx';

/** The start screen, which needs neither XState nor the chart. */
export const startView = {
  game: { id: 'kartentreppe', players: { min: SEATS.length, max: SEATS.length }, tagline },
  Emblem,
  SetupForm,
  hasDailyDeal: true,
  lesson: () => import('../lesson/index.ts'),
};
