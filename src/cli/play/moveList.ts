import type { Update } from '../../../machines/host/protocol.ts';
import { cliWords } from '../messages/cli.ts';

/** More moves of one type than this, such as the passes of Hearts, would fill the screen. */
const MOST_OF_A_TYPE = 100;
const EXAMPLES = 4;

/** The answer to `moves`: those of the seats that the game waits for. */
export function moveList({ legal, awaited }: Update): string {
  const moves = legal.filter(({ seat }) => awaited.includes(seat));
  const types = [...new Set(moves.map(({ type }) => type))];
  const listed = types.flatMap((type) => {
    const texts = moves.filter((move) => move.type === type).map(({ text }) => text);
    if (texts.length <= MOST_OF_A_TYPE) return texts;
    return [...texts.slice(0, EXAMPLES), cliWords.play.moreMoves(texts.length - EXAMPLES)];
  });
  return listed.join(', ');
}
