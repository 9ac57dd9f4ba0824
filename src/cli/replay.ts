import { openFound, type Opened } from '../games/open.ts';
import type { Language } from '../text/language.ts';
import { printable, printableJson } from '../text/printable.ts';
import { EXIT } from './failure.ts';
import { readGames } from './files.ts';
import { cliWords } from './messages.ts';
import { print } from './output.ts';
import { pictureOf } from './picture.ts';
import { sentencesOf, statusOf } from './status.ts';

async function tell(game: Opened, language: Language): Promise<string[]> {
  return [...sentencesOf(game, 0, language), ...(await pictureOf(game, 'nobody', language))];
}

export async function replay(path: string, asJson: boolean, language: Language): Promise<void> {
  const games = await readGames(path, language);
  for (const [index, found] of games.entries()) {
    const heading = games.length > 1 ? [cliWords[language].gameNumber(index + 1)] : [];
    const opened = await openFound(found);
    if (!opened.ok) process.exitCode = EXIT.badInput;

    if (asJson) {
      const status = opened.ok
        ? statusOf(opened.value, 0, language)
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
