import { fieldsOf } from '../../../../machines/chess/fen.ts';
import type { Moved } from '../../../../machines/chess/log.ts';
import type { Observation } from '../../../../machines/chess/observation.ts';
import { opponentOf } from '../../../../machines/chess/pieces.ts';

type ShownPosition = Pick<Observation, 'fen' | 'turn' | 'check' | 'lastMove' | 'captured'>;

export function positionAfter(startFen: string, line: readonly Moved[]): ShownPosition {
  const { fen = startFen, move = null } = line.at(-1) ?? {};
  const captured = line.flatMap(({ move: { side, captured: role } }) =>
    role ? [{ side: opponentOf(side), role }] : [],
  );
  return {
    fen,
    turn: fieldsOf(fen).turn,
    check: move?.san.endsWith('+') ?? false,
    lastMove: move,
    captured,
  };
}
