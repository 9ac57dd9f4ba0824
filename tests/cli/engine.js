// A chess engine that writes down what it is told, and plays the moves on its command line. It talks as
// loosely as the protocol allows: any white space, unknown words, and much that nobody asked for.
import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const moves = process.argv.slice(2);
const say = (...lines) => process.stdout.write(lines.map((line) => `${line}\r\n`).join(''));

appendFileSync('pids', `${process.pid}\n`);
say('Scripted, by nobody');
for await (const line of createInterface({ input: process.stdin })) {
  appendFileSync('told', `${line}\n`);
  if (line === 'uci') {
    say(
      'id name uciok bestmove',
      'option  name Skill\tLevel type spin default 20 min 0 max 20',
      'option name Style type combo default Normal var Solid var Very Risky',
      'option name UCI_LimitStrength type check default false',
      'option name UCI_Elo type spin default 1350 min 1350 max 2850',
      'uciok',
    );
  } else if (line === 'isready') say('readyok');
  else if (line.startsWith('go')) {
    const [move, score = 0] = (moves.shift() ?? 'dies').split('/');
    if (move === 'dies') process.kill(process.pid, 'SIGKILL');
    say(...Array(500).fill('info string bestmove a2a3'), `info depth 1 score cp ${score}`);
    say(`hello \t bestmove  ${move} ponder a7a6`);
  }
}
