import type { Match } from '../../../machines/core/match.ts';
import { seenBy } from '../../../machines/core/moment.ts';
import { extend, type Stop } from '../../advice/judging.ts';
import { openFound, wholeReplay } from '../../catalog/open.ts';
import { printable, printableJson } from '../../text/printable.ts';
import { pictureOf } from '../display/picture.ts';
import { sentencesOf, sightOfMatch, statusOf } from '../display/status.ts';
import { EXIT } from '../failure.ts';
import { readGames } from '../io/files.ts';
import { print } from '../io/output.ts';
import { cliWords } from '../messages/cli.ts';
import { language } from '../messages/language.ts';
import { judgeGame, reviewedMoves, reviewLines } from './review.ts';

async function tell(match: Match): Promise<string[]> {
  const { update, frame } = sightOfMatch(match);
  const asOnlooker = { ...frame, viewer: 'nobody', seen: seenBy(match, 'nobody') } as const;
  const picture = await pictureOf({ update, frame: asOnlooker });
  return [...sentencesOf(match.game, update, frame.entries, language), ...picture];
}

export interface ReplayOptions {
  readonly json?: boolean;
  readonly review?: boolean;
}

/** `stops` is the line of play, for a game that is to be reviewed. */
async function linesOf(
  match: Match,
  stops: readonly Stop[] | undefined,
  asJson: boolean,
): Promise<string[]> {
  const judged = stops && (await judgeGame(match, stops));
  if (!asJson) return [...(await tell(match)), ...(judged ? reviewLines(judged) : [])];
  const status = statusOf(match.game, sightOfMatch(match), language);
  return [printableJson({ ...status, review: judged && reviewedMoves(match, judged) })];
}

export async function replay(
  path: string,
  { json = false, review = false }: ReplayOptions,
): Promise<void> {
  const { games } = await readGames(path);
  for (const [index, found] of games.entries()) {
    const heading = games.length > 1 ? [cliWords.gameNumber(index + 1)] : [];
    const stops: Stop[] | undefined = review ? [] : undefined;
    const opened = await openFound(found, stops && wholeReplay((match) => extend(stops, match)));

    if (opened.ok) {
      const title = json ? [] : heading.map((text) => `\n== ${text} ==`);
      await print([...title, ...(await linesOf(opened.value.match, stops, json))]);
      continue;
    }
    process.exitCode = EXIT.badInput;
    const problem = opened.problem[language];
    if (json) await print([printableJson({ error: problem })]);
    else console.error(['spieltisch', printable(path), ...heading, problem].join(': '));
  }
}
