import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { seconds, timed, whole } from './timing.ts';

const PLAYERS = 12;
const MAIN = resolve('dist/cli/main.js');

/** Bots that think for no time, so that the tournament's own work is what counts. */
const moduleOf = (skill) => `export default ({ legal, seed }) => {
  const roll = [...seed].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 997, 0);
  const combining = legal.filter((move) => move.startsWith('combine'));
  const moves = roll / 997 < ${skill} && combining.length > 0 ? combining : legal;
  return moves[roll % moves.length];
};`;
const programOf = (skill) => `import json, random, sys
for line in sys.stdin:
    turn = json.loads(line)
    dice = random.Random(turn["seed"])
    combining = [move for move in turn["legal"] if move.startswith("combine")]
    print(dice.choice(dice.random() < ${skill} and combining or turn["legal"]), flush=True)
`;

function enter(folder, number) {
  const isModule = number % 3 === 0;
  const file = `${number}.${isModule ? 'mjs' : 'py'}`;
  writeFileSync(join(folder, file), (isModule ? moduleOf : programOf)(number / PLAYERS));
  return ['-p', `Bot ${number}:${isModule ? './' : 'exec:python3 '}${file}`];
}

export function measure(report) {
  const folder = mkdtempSync(join(tmpdir(), 'tournament-'));
  const players = Array.from({ length: PLAYERS }, (_, number) => enter(folder, number + 1)).flat();
  const options = '--seed class --keep kept --json'.split(' ');
  const command = [MAIN, 'tournament', 'kartentreppe', ...players, ...options];
  let printed;
  const time = timed(() => {
    printed = execFileSync(process.execPath, command, { cwd: folder, stdio: 'pipe' });
  });
  const files = readdirSync(join(folder, 'kept')).length;
  const size = `${whole(JSON.parse(printed).games)} games, ${whole(files)} files`;
  report(`${PLAYERS} players`, `${seconds(time)} for ${size}`);
  rmSync(folder, { recursive: true });
}
