import { scoreOf } from './strength.ts';

const LEVELS = ['easy', 'casual', 'medium', 'club', 'strong', 'expert', 'master', 'hard'];
const GAMES = 30;

export function measure(report) {
  for (const [index, level] of LEVELS.slice(1).entries())
    report(`${level} against ${LEVELS[index]}`, scoreOf('chess', level, LEVELS[index], GAMES));
}
