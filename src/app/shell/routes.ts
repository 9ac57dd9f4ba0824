import { tableRoutes } from '../../online/routes.ts';

export const routes = {
  setup: (game: string): string => `/${game}`,
  table: (game: string, id: string): string => `/${game}/${id}`,
  replay: (game: string, id: string): string => `/${game}/${id}/replay`,
  lesson: (game: string): string => `/${game}/lesson`,
  daily: (game: string): string => `/${game}/daily`,
  paths: (game: string): string => `/${game}/tests`,
  chartPaths: (game: string, chart: string): string => `/${game}/tests/${chart}`,
  saved: '/saved',
  join: '/table',
  ...tableRoutes,
};
