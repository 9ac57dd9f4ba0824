import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Game } from '../../../machines/core/game.ts';
import type { Fault, Report, Share } from '../../check/report.ts';
import { printable, printableJson } from '../../text/printable.ts';
import { EXIT } from '../failure.ts';
import { loadOption } from '../load.ts';
import { checkWords as words } from '../messages/check.ts';
import { paint, print } from '../output.ts';

// The report of `check` and of `conform`.

const [BOLD, RED, GREEN] = ['1', '31', '32'];

export interface ReportOptions {
  readonly seed?: string;
  readonly json?: boolean;
}

function shareLines(name: string, share: Share): string[] {
  if (share.total === 0) return [];
  const missed = share.missed.map((each) => `  ${words.missed}: ${printable(each)}`);
  return [`${name}: ${words.share(share)}`, ...missed];
}

function faultLines(
  { message, details = [], save }: Fault,
  number: number,
  file: string,
): string[] {
  const { players = [], ...options } = Object(save.setup);
  const chosen = Object.keys(options).length > 0 ? `, ${JSON.stringify(options)}` : '';
  const next = save.fault?.move;
  const lines = [
    words.game(players.length, save.seed) + chosen,
    `${words.moves}: ${save.moves.join(', ') || words.noMoves}`,
    ...(next === undefined ? [] : [`${words.next}: ${next}`]),
    ...details,
    `${words.save}: ${file}`,
  ];
  const title = `${paint(`${BOLD};${RED}`, `${words.fault(number)}:`)} ${printable(message)}`;
  return ['', title, ...lines.map((line) => `  ${printable(line)}`.trimEnd())];
}

/** Each save gets a file, outside the author's project. */
function faultsLines({ id }: Game, faults: readonly Fault[]): string[] {
  if (faults.length === 0) return ['', paint(GREEN, words.noFault)];
  const folder = mkdtempSync(join(tmpdir(), 'spieltisch-'));
  const lines = faults.flatMap((fault, index) => {
    const file = join(folder, `${id}-fault-${index + 1}.json`);
    writeFileSync(file, `${JSON.stringify(fault.save, null, 2)}\n`);
    return faultLines(fault, index + 1, file);
  });
  return [...lines, '', words.howToOpen(`spieltisch serve${loadOption(id)}`)];
}

/** `notes` stand below the coverage. */
export function printReport(
  game: Game,
  report: Report,
  { json }: ReportOptions,
  notes: readonly string[] = [],
): Promise<void> {
  if (!report.ok) process.exitCode = EXIT.badInput;
  if (json) return print([printableJson(report)]);
  return print([
    paint(BOLD, `${game.id}: ${words.played(report.games, report.moves)}`),
    ...shareLines(words.transitions, report.transitions),
    ...shareLines(words.guards, report.guards),
    ...shareLines(words.boundaries, report.boundaries),
    ...notes.map(printable),
    ...faultsLines(game, report.faults),
  ]);
}
