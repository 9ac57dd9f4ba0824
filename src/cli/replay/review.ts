import { MARK_SIGNS, type Mark } from '../../../machines/core/format.ts';
import { movesOf, type Match } from '../../../machines/core/match.ts';
import { advise } from '../../advice/advisors.ts';
import { accuracyOf, judgeStop, MARKS, type Judgement, type Stop } from '../../advice/judging.ts';
import { measureWords } from '../../advice/measures.ts';
import { verdictWords } from '../../advice/messages.ts';
import {
  faultOf,
  meaningOf,
  nameAt,
  unmarkedOf,
  whenAt,
  type Judged,
} from '../../advice/verdicts.ts';
import { formats } from '../../text/format.ts';
import { namesOf } from '../../text/names.ts';
import { cliWords } from '../messages/cli.ts';
import { language } from '../messages/language.ts';

/** One entry of `review` in `replay --review --json`. */
interface ReviewedMove {
  readonly move: string;
  readonly mark: Mark | null;
  readonly better: string | null;
}

export async function judgeGame(match: Match, stops: readonly Stop[]): Promise<Judged> {
  const { game } = match;
  const judgements: Judgement[] = [];
  for (let index = 0; index < stops.length - 1; index++) {
    judgements.push(await judgeStop(game, stops, index, (question) => advise(game.id, question)));
  }
  return { game, stops, judgements, names: namesOf(match.setup.players, language), language };
}

/** One for each of the save's moves. Those that were taken back are not judged. */
export function reviewedMoves(match: Match, { stops, judgements }: Judged): ReviewedMove[] {
  const byNumber = new Map(judgements.map((each) => [stops[each.index + 1]?.number, each]));
  return movesOf(match).map((move, index) => {
    const judgement = byNumber.get(index + 1);
    if (!judgement?.mark) return { move, mark: null, better: null };
    return { move, mark: judgement.mark, better: judgement.advice.move };
  });
}

export function reviewLines(judged: Judged): string[] {
  const { game, judgements, names } = judged;
  const words = verdictWords[language];
  const label = (mark: Mark): string => `${MARK_SIGNS[mark]} ${words.marks[mark]}`;

  const mistakes = judgements.flatMap((judgement) => {
    const { index, seat, played, mark } = judgement;
    if (!mark) return [];
    const made = `${whenAt(judged, index)}, ${names[seat]}: ${nameAt(judged, judgement, played)}.`;
    return `${made} ${label(mark)}. ${faultOf(judged, judgement)}`;
  });
  const accuracies = names.flatMap((name, seat) => {
    const accuracy = accuracyOf(game, judgements, seat);
    return accuracy === undefined ? [] : `${name} ${formats[language].percent(accuracy)}`;
  });
  const meanings = MARKS.map((mark) => `${label(mark)} ${meaningOf(judged, mark)}`);
  const legend = `${measureWords(game, names.length, language).legend}: ${meanings.join(', ')}`;
  return [
    '',
    cliWords.review,
    ...(accuracies.length > 0 ? [`${words.accuracy}: ${accuracies.join(', ')}`] : []),
    ...(mistakes.length > 0 ? [...mistakes, '', legend] : [unmarkedOf(judged)]),
  ];
}
