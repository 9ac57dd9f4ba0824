import type { ReactNode } from 'react';
import type { GameProps } from '../../table/page.ts';
import { useChartAtStart } from './useChartAtStart.ts';

/** The hook as a component, so that the start screen can load it later. */
export function ChartAtStart({ game }: GameProps): ReactNode {
  useChartAtStart(game);
  return null;
}
