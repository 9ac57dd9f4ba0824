export const LEVELS = [
  'easy',
  'casual',
  'medium',
  'club',
  'strong',
  'expert',
  'master',
  'hard',
] as const;

export type Level = (typeof LEVELS)[number];
