import type { FileProblem } from '../../machines/core/files.ts';
import type { ResumeProblem } from '../../machines/core/resume.ts';
import type { BadField } from '../../machines/core/schema.ts';
import type { RequestProblem } from '../../machines/host/protocol.ts';
import type { GameWords } from './game-words.ts';
import type { Language, Translated } from './language.ts';
import { problemWords } from './messages/problems.ts';
import { printable } from './printable.ts';

export type Problem = FileProblem | ResumeProblem | RequestProblem;

type Wording = Translated<GameWords>;

function explainField(problem: BadField, language: Language, wording?: Wording): string {
  const { field, demand, check, expected, found } = problem;
  const words = problemWords[language];
  const ownFault = demand === 'valid' ? wording?.[language].setupFaults?.[check] : undefined;
  return ownFault ?? words.badField(field, words.demands[demand](expected, found));
}

function word(problem: Problem, language: Language, wording?: Wording): string {
  const words = problemWords[language];
  switch (problem.type) {
    case 'refused':
      return wording?.[language].refusal(problem.refusal) ?? problem.refusal.type;
    case 'badMove':
      return words.badMove(problem.number, problem.move, word(problem.cause, language, wording));
    case 'badField':
      return explainField(problem, language, wording);
    case 'notJson':
      return words.notJson(problem.detail);
    case 'unclosedTag':
      return words.unclosedTag(problem.name);
    case 'variant':
      return words.variant(problem.name);
    case 'nullMove':
      return words.nullMove(problem.number);
    case 'missingMoves':
      return words.missingMoves(problem.number);
    case 'strayWord':
      return words.strayWord(problem.number, problem.word);
    case 'newerFormat':
      return words.newerFormat(problem.format);
    case 'unknownGame':
      return words.unknownGame(problem.game, problem.known);
    default:
      return words[problem.type]();
  }
}

/** Says why a file or a move was refused. `wording` words the causes that are a game's own. */
export function explain(problem: Problem, language: Language, wording?: Wording): string {
  return printable(word(problem, language, wording));
}
