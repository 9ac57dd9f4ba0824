import type { FileProblem } from '../../machines/core/files.ts';
import type { MoveProblem } from '../../machines/core/match.ts';
import type { ResumeProblem } from '../../machines/core/resume.ts';
import type { BadField } from '../../machines/core/schema.ts';
import type { Kit } from '../games/kit.ts';
import { GAME_IDS } from '../games/list.ts';
import type { Language } from './language.ts';
import { problemWords } from './messages/problems.ts';
import { printable } from './printable.ts';

export type Problem =
  FileProblem | ResumeProblem | MoveProblem | { readonly type: 'computersMove' };

function explainField(problem: BadField, language: Language, kit?: Kit): string {
  const { field, demand, check, expected, found } = problem;
  const words = problemWords[language];
  const ownFault = demand === 'valid' ? kit?.words[language].setupFaults[check] : undefined;
  return ownFault ?? words.badField(field, words.demands[demand](expected, found));
}

function word(problem: Problem, language: Language, kit?: Kit): string {
  const words = problemWords[language];
  switch (problem.type) {
    case 'refused':
      return kit?.words[language].refusal(problem.refusal) ?? problem.refusal.type;
    case 'badMove':
      return words.badMove(problem.number, problem.move, word(problem.cause, language, kit));
    case 'badField':
      return explainField(problem, language, kit);
    case 'notJson':
      return words.notJson(problem.detail);
    case 'unclosedTag':
      return words.unclosedTag(problem.name);
    case 'strayWord':
      return words.strayWord(problem.number, problem.word);
    case 'newerFormat':
      return words.newerFormat(problem.format);
    case 'unknownGame':
      return words.unknownGame(problem.game, GAME_IDS);
    default:
      return words[problem.type]();
  }
}

/** Says why a file or a move was refused. `kit` words the causes that are a game's own. */
export function explain(problem: Problem, language: Language, kit?: Kit): string {
  return printable(word(problem, language, kit));
}
