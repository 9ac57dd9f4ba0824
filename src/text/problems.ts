import type { FileProblem } from '../../machines/core/format.ts';
import type { Game } from '../../machines/core/game.ts';
import { textIn, type Language } from '../../machines/core/language.ts';
import type { PlainRefusal } from '../../machines/core/readMove.ts';
import type { ResumeProblem } from '../../machines/core/resume.ts';
import type { BadField } from '../../machines/core/schema.ts';
import type { GameWords } from '../../machines/core/words.ts';
import type { RequestProblem } from '../../machines/host/protocol.ts';
import { wordsOf } from './game-words.ts';
import { problemWords } from './messages/problems.ts';
import { printable } from './printable.ts';

export type Problem = FileProblem | ResumeProblem | RequestProblem;

function explainField(problem: BadField, language: Language, own?: GameWords): string {
  const { field, kind, check, expected, found } = problem;
  const words = problemWords[language];
  const named = kind === 'present' ? undefined : words.demands.get(check);
  const demand = named ?? words.demands.get(kind);
  if (demand) return words.badField(field, demand(expected, found));
  const fault = words.badField(field, words.cannotBe(found));
  // The message of a game's own check is a name among its words, or else a sentence.
  return (
    own?.setupFaults?.[check] ?? (own && !check.startsWith('Invalid') ? `${fault} ${check}` : fault)
  );
}

function explainPlain(plain: PlainRefusal, language: Language, own?: GameWords): string {
  const words = problemWords[language];
  if (plain.type === 'guardsSaidNo')
    return plain.guards.map((guard) => own?.guards?.[guard] ?? words.guardSaidNo(guard)).join(' ');
  const hasExamples = plain.type === 'notAMove' && plain.examples.length > 0;
  const sentence = words[plain.type](plain.text);
  return hasExamples ? `${sentence} ${words.examples(plain.examples)}` : sentence;
}

function word(problem: Problem, language: Language, own?: GameWords): string {
  const words = problemWords[language];
  switch (problem.type) {
    case 'refused':
      if ('plain' in problem) return explainPlain(problem.plain, language, own);
      return own?.refusal(problem.refusal) ?? problem.refusal.type;
    case 'notYourTurn':
      return words.notYourTurn(problem.mover);
    case 'badMove':
      return words.badMove(problem.number, problem.move, word(problem.cause, language, own));
    case 'badField':
      return explainField(problem, language, own);
    case 'notJson':
      return words.notJson(problem.detail);
    case 'unreadable':
      return textIn(problem.reason, language);
    case 'gameFault':
      return problem.outline;
    case 'newerFormat':
      return words.newerFormat(problem.format);
    case 'unknownFormat':
      return words.unknownFormat(problem.tried);
    case 'unknownGame':
      return words.unknownGame(problem.game, problem.known);
    default:
      return words[problem.type]();
  }
}

/** Says why a file or a move was refused. */
export function explain(problem: Problem, language: Language, game?: Game): string {
  return printable(word(problem, language, game && wordsOf(game, language)));
}
