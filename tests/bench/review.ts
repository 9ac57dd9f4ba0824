// How the chess review marks the moves of named openings, against a referee's verdicts.
import { createAdvisor } from '../../machines/chess/advisor.ts';
import { CHANCE_MARKS, questionFor } from '../../machines/core/advisor.ts';
import { seedRandom, shuffle } from '../../machines/core/random.ts';
import { matchOf, saveOf } from '../support/games.ts';
import { engine, isNamed } from '../support/stockfish.ts';
import { openingMoves } from './opening-lines.ts';
import { startReferee } from './referee.ts';

const SAMPLE = 200;
const SEED = 'openings';
const GRADES = ['sound', ...Object.keys(CHANCE_MARKS)];

const gradeOf = (cost) => GRADES.findLast((grade) => cost >= (CHANCE_MARKS[grade] ?? 0));

/** Both contenders ask much the same, and a search always gives the same answer. */
const answers = new Map();
function remembering(commands) {
  const key = commands.join();
  if (!answers.has(key)) answers.set(key, engine(commands));
  return answers.get(key);
}

const CONTENDERS = {
  'The review': createAdvisor({ engine: remembering, isNamed }),
  'Without the names': createAdvisor({ engine: remembering, isNamed: async () => false }),
};

async function isMarked(advisor, line) {
  const played = line.at(-1);
  const { state, toMove } = matchOf(saveOf('chess', {}, line.slice(0, -1)));
  const question = { ...questionFor(state, toMove, 'review', SEED), played };
  const { move, values } = await advisor.advise(question);
  return values[move] - values[played] >= CHANCE_MARKS.inaccuracy;
}

export async function measure(report) {
  const [all] = shuffle(openingMoves(), seedRandom(SEED));
  const referee = await startReferee();
  report('Moves', `${SAMPLE} of ${all.length}, graded by ${referee.name}`);

  const moves = [];
  for (const { name, line } of all.slice(0, SAMPLE)) {
    const markedBy = [];
    for (const [contender, advisor] of Object.entries(CONTENDERS))
      if (await isMarked(advisor, line)) markedBy.push(contender);
    moves.push({ name, line, markedBy, grade: gradeOf(await referee.costOf(line)) });
  }
  referee.stop();

  for (const contender of Object.keys(CONTENDERS)) {
    for (const grade of GRADES) {
      const graded = moves.filter((move) => move.grade === grade);
      const marked = graded.filter(({ markedBy }) => markedBy.includes(contender));
      report(`${contender}, ${grade}`, `${marked.length} of ${graded.length} marked`);
    }
  }
  for (const { name, line, grade, markedBy } of moves) {
    const hasMark = markedBy.includes('The review');
    if (grade === 'sound' && hasMark) report('A false mark', `${line.join(' ')} (${name})`);
    if (grade === 'blunder' && !hasMark) report('A missed blunder', `${line.join(' ')} (${name})`);
  }
}
