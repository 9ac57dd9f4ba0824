// All that a game's rules, words and advisor are made of. Our games use nothing else.

export { best, CHANCE_MARKS, questionFor } from '../../machines/core/advisor.ts';
export * from '../../machines/core/cards.ts';
export * from '../../machines/core/clock.ts';
export { defineGame, type TypesOf } from '../../machines/core/define.ts';
export {
  MARK_SIGNS,
  type Additions,
  type FileFormat,
  type FileProblem,
  type Found,
  type GameFiles,
  type GameReader,
  type Mark,
  type Remarks,
} from '../../machines/core/format.ts';
export {
  logged,
  type ChartTypes,
  type Game,
  type Lazy,
  type Notation,
  type Policy,
  type SeriesPart,
} from '../../machines/core/game.ts';
export type { Language, Text, Translated } from '../../machines/core/language.ts';
export type { Lesson, LessonEvent } from '../../machines/core/lesson.ts';
export { excerpt, MAX_MOVES } from '../../machines/core/limits.ts';
export { logOf, play, startMatch, type Match } from '../../machines/core/match.ts';
export type { Finished, Measure } from '../../machines/core/measure.ts';
export type { Model } from '../../machines/core/model.ts';
export { isOver, toMove } from '../../machines/core/moment.ts';
export { wholeTable } from '../../machines/core/moves.ts';
export type { Option, Options } from '../../machines/core/options.ts';
export type { Score } from '../../machines/core/profile.ts';
export type { Advice, Advisor, Purpose, Question } from '../../machines/core/question.ts';
export { createQueue } from '../../machines/core/queue.ts';
export {
  generatorFor,
  pick,
  seedRandom,
  shuffle,
  type Random,
  type RandomGenerator,
} from '../../machines/core/random.ts';
export type { MatchRecord } from '../../machines/core/record.ts';
export { fail, ok, required, type Result } from '../../machines/core/result.ts';
export { resume } from '../../machines/core/resume.ts';
export { FORMAT, type Save } from '../../machines/core/save.ts';
export {
  between,
  cardSchema,
  choice,
  readFields,
  record,
  wholeBetween,
  type Player,
} from '../../machines/core/schema.ts';
export type {
  Logged,
  Output,
  Seat,
  Seated,
  Setup,
  Standing,
  Start,
  Viewer,
} from '../../machines/core/types.ts';
export type { GameWords, Paint, Scene, Terminal } from '../../machines/core/words.ts';
export { randomSeed } from '../catalog/seed.ts';
export { formats } from '../text/format.ts';
export { cardWords } from '../text/messages/cards.ts';
export { playerWords } from '../text/messages/players.ts';
export { CARD_WIDTH, drawCard, drawCards } from '../text/terminal-cards.ts';
