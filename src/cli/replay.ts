import { openFound, type Opened } from '../games/open.ts';
import type { Language } from '../text/language.ts';
import { printable, printableJson } from '../text/printable.ts';
import { EXIT } from './failure.ts';
import { readGames } from './files.ts';
import { cliWords } from './messages/cli.ts';
import { print } from './output.ts';
import { pictureOf } from './picture.ts';
import { sentencesOf, sightOfMatch, statusOf } from './status.ts';

async function tell({ kit, match }: Opened, language: Language): Promise<string[]> {
  const { update, frame } = sightOfMatch(match);
  const asOnlooker = {
    ...frame,
    viewer: 'nobody',
    seen: kit.game.observe(match.snapshot, 'nobody'),
  } as const;
  const picture = await pictureOf({ update, frame: asOnlooker }, language);
  return [...sentencesOf(kit, update, frame.entries, language), ...picture];
}

export async function replay(path: string, asJson: boolean, language: Language): Promise<void> {
  const { games } = await readGames(path, language);
  for (const [index, found] of games.entries()) {
    const heading = games.length > 1 ? [cliWords[language].gameNumber(index + 1)] : [];
    const opened = await openFound(found);
    if (!opened.ok) process.exitCode = EXIT.badInput;

    if (asJson) {
      const status = opened.ok
        ? statusOf(opened.value.kit, sightOfMatch(opened.value.match), language)
        : { error: opened.problem[language] };
      await print([printableJson(status)]);
    } else if (opened.ok) {
      await print([
        ...heading.map((text) => `\n== ${text} ==`),
        ...(await tell(opened.value, language)),
      ]);
    } else {
      console.error(
        ['spieltisch', printable(path), ...heading, opened.problem[language]].join(': '),
      );
    }
  }
}
