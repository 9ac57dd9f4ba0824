import type { Game } from '../../../machines/core/game.ts';
import { startMatch } from '../../../machines/core/match.ts';
import { required } from '../../../machines/core/result.ts';
import { completeSetup } from '../../../machines/core/setup.ts';
import type { GameTypes } from '../../../machines/core/types.ts';
import { fileStemOf, formatsOf, writeAs } from '../../catalog/files.ts';
import { saveOf, type Opened } from '../../catalog/opened.ts';
import type { Analysis } from '../../table/analysis.ts';
import { localTimestamp } from '../../text/dates.ts';
import { download } from '../../ui/download.ts';
import { offerReload } from '../../ui/reload.ts';
import { say } from '../../ui/toasts.ts';
import { appWords } from '../shell/messages.ts';
import { newId, saveIn } from '../storage/entry.ts';
import { readEntries, type StoredEntry } from '../storage/storedEntries.ts';
import { openText } from '../../catalog/open.ts';
import { readSavedGames } from '../storage/listing.ts';
import { Slot } from '../storage/slot.ts';
import { isAnalysis } from '../storage/summarize.ts';
import { ANALYSIS_SEED } from '../storage/summary.ts';

async function downloadAs(extension: string, opened: Opened): Promise<void> {
  const formats = await formatsOf(opened.match.game);
  const format = formats.find((each) => each.extension === extension);
  const save = saveOf(opened);
  download(
    `${fileStemOf(save)}.${extension}`,
    writeAs(required(format, 'a format'), opened.match.game, save),
  );
}

export function analysisIn(slot: Slot): Analysis {
  return {
    text: slot.game.analysis,
    keep(analysis) {
      // A game's date is that of its latest move.
      const dated = isAnalysis(slot.game) && { date: localTimestamp(new Date()) };
      void slot.change({ analysis, ...dated });
    },
    download(extension, analysis) {
      downloadAs(extension, { ...slot.game, analysis }).catch(() => offerReload());
    },
  };
}

async function readAnalyses(game: Game, id: string | undefined): Promise<StoredEntry[]> {
  const savedGames = await readSavedGames();
  const analyses = savedGames.games.filter((each) => each.isAnalysis && each.game === game.id);
  const entries = await readEntries(id === undefined ? analyses.map((each) => each.id) : [id]);
  if (savedGames.hasFailed || entries.hasFailed) say(appWords, 'notRead');
  return entries.value;
}

/**
 * An analysis without a stored game is saved as a game with no moves, once it has a line.
 * Without an id, it reopens the latest analysis of that position.
 */
export async function openAnalysis(
  game: Game,
  given: GameTypes['setup'],
  id?: string,
): Promise<Analysis> {
  const setup = completeSetup(game, given);
  const hasSetup = ({ text }: StoredEntry): boolean =>
    JSON.stringify(saveIn(text)?.setup) === JSON.stringify(setup);
  const entry = (await readAnalyses(game, id)).find((each) => each.id === id || hasSetup(each));
  const stored = entry && (await openText(entry.text));
  const opened = stored?.ok
    ? stored.value
    : { match: startMatch(game, ANALYSIS_SEED, setup), practice: true };
  return analysisIn(new Slot(entry?.id ?? id ?? newId(), stored?.ok ? entry : undefined, opened));
}
