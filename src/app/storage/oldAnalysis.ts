import * as v from 'valibot';
import { FORMAT, type Save } from '../../../machines/core/save.ts';
import { localTimestamp } from '../../text/dates.ts';
import { parseStored } from '../../ui/webStorage.ts';
import { readSummaries, read } from './database.ts';
import { beginsWith, copyId, saveIn, type Change } from './entry.ts';
import { ANALYSIS_SEED } from './summary.ts';

// Version 1.1 kept one chess analysis for all games, as a PGN with the moves that it set out from.

const settingSchema = v.object({ pgn: v.string(), origin: v.string() });
const positionSchema = v.object({ fen: v.optional(v.string()) });

const INNERMOST_VARIATION = /\([^()]*\)/g;
const BOARD_MOVE = /[a-h][1-8]|O-O/;

function mainLineOf(movetext: string): string[] {
  let text = movetext.replaceAll(/\{[^}]*\}/g, ' ');
  while (text.search(INNERMOST_VARIATION) !== -1) text = text.replaceAll(INNERMOST_VARIATION, ' ');
  return text.split(' ').filter((word) => BOARD_MOVE.test(word));
}

/** Whether these were the game's moves at some time, and whether they still are. */
function fitOf({ moves }: Save, origin: readonly string[]): 'now' | 'earlier' | undefined {
  const line: string[] = [];
  const isOrigin = (): boolean => line.length === origin.length && beginsWith(line, origin);
  let wasOrigin = false;
  for (const move of moves) {
    if (move === 'takeback') line.pop();
    else if (BOARD_MOVE.test(move)) line.push(move.replace('claim ', ''));
    wasOrigin ||= isOrigin();
  }
  if (!wasOrigin) return undefined;
  return isOrigin() ? 'now' : 'earlier';
}

type Candidate = Change & { readonly save: Save };

async function chessGamesFrom(fen: string | undefined): Promise<Candidate[]> {
  const ids = [...(await readSummaries()).keys()];
  const games = await Promise.all(
    ids.map(async (id) => {
      const stored = await read(id);
      const save = stored && saveIn(stored.text);
      const fits =
        save?.game === 'chess' && v.is(positionSchema, save.setup) && save.setup.fen === fen;
      const clocks =
        stored?.times?.version === save?.moves.length ? stored?.times?.clocks : undefined;
      return stored && fits
        ? [{ ...stored, id, save: { ...save, clocks: clocks ?? save.clocks } }]
        : [];
    }),
  );
  return games.flat();
}

/** It goes to its game. Where that could be more than one, or none, it becomes an analysis of its own. */
export async function placeOldAnalysis(setting: string): Promise<Change[]> {
  const { pgn = '', origin = '' } = parseStored(settingSchema, setting) ?? {};
  if (pgn === '') return [];
  const fen = /^\[FEN "(.*)"\]$/m.exec(pgn)?.[1];
  const analysis = pgn
    .slice(pgn.indexOf('\n\n'))
    .replaceAll(/\s+/g, ' ')
    .replace(/\* $/, '')
    .trim();

  const games = await chessGamesFrom(fen);
  if (games.some(({ save }) => save.analysis === analysis)) return [];
  const moves = mainLineOf(origin);
  const fitting = games.filter(({ save }) => moves.length > 0 && fitOf(save, moves));
  const standing = fitting.filter(({ save }) => fitOf(save, moves) === 'now');
  const [game, rival] = standing.length > 0 ? standing : fitting;
  if (game && !rival && game.save.analysis === undefined) {
    const { id, save, text: replaces, isPlayedHere } = game;
    return [{ id, text: JSON.stringify({ ...save, analysis }), replaces, isPlayedHere }];
  }
  const setup = { players: [{ name: '?' }, { name: '?' }], fen };
  const save: Save = { format: FORMAT, game: 'chess', seed: ANALYSIS_SEED, setup, moves: [] };
  const date = localTimestamp(new Date());
  const text = JSON.stringify({ ...save, date, analysis, practice: true });
  return [{ id: copyId({ id: ANALYSIS_SEED, text: analysis }), text }];
}
