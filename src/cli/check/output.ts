import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Share } from '../../../machines/check/Coverage.ts';
import type { Game } from '../../../machines/core/game.ts';
import type { Player } from '../../../machines/core/schema.ts';
import type { Fault, Report } from '../../check/report.ts';
import { printable, printableJson } from '../../text/printable.ts';
import { EXIT } from '../failure.ts';
import { BOLD, GREEN, paint, print, RED } from '../io/output.ts';
import { checkWords as words } from '../messages/check.ts';
import { loadOption } from '../setup/load.ts';

// The report of `check` and of `conform`.

/** The save has them all. */
const MOST_MOVES = 100;

export interface ReportOptions {
  readonly seed?: string;
  readonly json?: boolean;
  /** The search stopped at a fault, so its coverage says nothing. */
  readonly endsEarly?: boolean;
}

function shareLines(name: string, share: Share): string[] {
  if (share.total === 0) return [];
  const missed = share.missed.map((each) => `  ${words.missed}: ${printable(each)}`);
  return [`${name}: ${words.share(share)}`, ...missed];
}

/** Its files lie outside the author's project, under a name that begins with `stem`. */
function faultLines(fault: Fault, number: number, stem: string): string[] {
  const { message, details = [], input, save } = fault;
  const write = (ending: string, lines: readonly string[]): string => {
    writeFileSync(stem + ending, `${lines.join('\n')}\n`);
    return stem + ending;
  };
  const { players = [], ...options } = Object(save.setup);
  const seated = players.map(({ name: _name, ...own }: Player) => own);
  const given = { ...(JSON.stringify(seated).includes(':') && { players: seated }), ...options };
  const chosen = Object.keys(given).length > 0 ? `, ${JSON.stringify(given)}` : '';
  const shown =
    save.moves.length > MOST_MOVES ? ['…', ...save.moves.slice(-MOST_MOVES)] : save.moves;
  const next = save.fault?.move;
  const lines = [
    words.game(players.length, save.seed) + chosen,
    `${words.moves}: ${shown.join(', ') || words.noMoves}`,
    ...(next === undefined ? [] : [`${words.next}: ${next}`]),
    ...details,
    ...(input ? [`${words.input}: ${write('-input.jsonl', input)}`] : []),
    `${words.save}: ${write('.json', [JSON.stringify(save, null, 2)])}`,
  ];
  const title = `${paint(`${BOLD};${RED}`, `${words.fault(number)}:`)} ${printable(message)}`;
  return ['', title, ...lines.map((line) => `  ${printable(line)}`.trimEnd())];
}

function faultsLines({ id }: Game, faults: readonly Fault[]): string[] {
  if (faults.length === 0) return ['', paint(GREEN, words.noFault)];
  const folder = mkdtempSync(join(tmpdir(), 'spieltisch-'));
  const lines = faults.flatMap((fault, index) =>
    faultLines(fault, index + 1, join(folder, `${id}-fault-${index + 1}`)),
  );
  return [...lines, '', words.howToOpen(`spieltisch serve${loadOption(id)}`)];
}

/** `notes` stand below the coverage. */
export function printReport(
  game: Game,
  report: Report,
  { json, endsEarly }: ReportOptions,
  notes: readonly string[] = [],
): Promise<void> {
  if (!report.ok) process.exitCode = EXIT.badInput;
  if (json) return print([printableJson(report)]);
  const coverage = [
    ...shareLines(words.transitions, report.transitions),
    ...shareLines(words.guards, report.guards),
    ...shareLines(words.boundaries, report.boundaries),
  ];
  return print([
    paint(BOLD, `${game.id}: ${words.played(report.games, report.moves)}`),
    ...(endsEarly ? [] : coverage),
    ...notes.map(printable),
    ...faultsLines(game, report.faults),
  ]);
}
