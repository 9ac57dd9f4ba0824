import type { Match } from '../../../machines/core/match.ts';
import { seenBy } from '../../../machines/core/moment.ts';
import { extend, type Stop } from '../../advice/judging.ts';
import { openFound, wholeReplay } from '../../catalog/open.ts';
import { printable, printableJson } from '../../text/printable.ts';
import { pictureOf } from '../display/picture.ts';
import { logOfMatch, sentencesOf, sightOfMatch, statusOf } from '../display/status.ts';
import { EXIT } from '../failure.ts';
import { readGames } from '../io/files.ts';
import { print } from '../io/output.ts';
import { cliWords } from '../messages/cli.ts';
import { language } from '../messages/language.ts';
import { judgeGame, reviewedMoves, reviewLines } from './review.ts';

/** The log comes first, so that it is there even if the game then fails to show its position. */
async function printGame(match: Match): Promise<void> {
  await print(sentencesOf(match.game, match.setup, logOfMatch(match), language));
  const { update, frame } = sightOfMatch(match);
  const asOnlooker = { ...frame, viewer: 'nobody', seen: seenBy(match, 'nobody') } as const;
  await print(await pictureOf({ update, frame: asOnlooker }));
}

interface ReplayOptions {
  readonly json?: boolean;
  readonly review?: boolean;
}

/** `stops` is the line of play, for a game that is to be reviewed. */
async function report(
  match: Match,
  stops: readonly Stop[] | undefined,
  asJson: boolean,
): Promise<void> {
  if (!asJson) await printGame(match);
  const judged = stops && (await judgeGame(match, stops));
  if (!asJson) return print(judged ? reviewLines(judged) : []);
  const status = statusOf(match.game, sightOfMatch(match), language);
  return print([printableJson({ ...status, review: judged && reviewedMoves(match, judged) })]);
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
      if (!json) await print(heading.map((text) => `\n== ${text} ==`));
      await report(opened.value.match, stops, json);
      continue;
    }
    process.exitCode = EXIT.badInput;
    const problem = opened.problem[language];
    if (json) await print([printableJson({ error: problem })]);
    else console.error(['spieltisch', printable(path), ...heading, problem].join(': '));
  }
}
