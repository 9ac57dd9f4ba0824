import type { ReactNode } from 'react';
import type { Player } from '../../machines/core/schema.ts';
import type { Seat } from '../../machines/core/types.ts';
import { shortNamesOf } from '../text/names.ts';
import { People } from '../ui/Avatar.tsx';
import { useLanguage } from '../ui/settings.ts';
import { GameBoard } from './GameBoard.tsx';
import type { BoardProps, GamePage } from './page.ts';
import { NO_MOVES } from './view.ts';

type BoardState = 'seen' | 'viewer' | 'mover' | 'log';

interface StillBoardProps
  extends Pick<BoardProps, BoardState>, Partial<Omit<BoardProps, BoardState>> {
  readonly page: GamePage;
  readonly players: readonly Player[];
  /** Stands in place of the board's own prompt. */
  readonly caption: string;
  /** Whom the caption is about, if not the player to move. */
  readonly captionSeat?: Seat;
}

function ignore(): void {}

/** A game's board at one moment, with no moves to make unless it is given some. */
export function StillBoard({
  page,
  players,
  caption,
  captionSeat,
  ...props
}: StillBoardProps): ReactNode {
  const names = shortNamesOf(players, useLanguage());
  const name = captionSeat === undefined ? undefined : names[captionSeat];
  return (
    <People names={names}>
      <GameBoard
        page={page}
        game={page.game}
        standing={null}
        legal={NO_MOVES}
        seats={[]}
        send={ignore}
        notice={{ text: caption, isRefusal: false, name }}
        dismissNotice={ignore}
        hint={null}
        allowsHints={false}
        ending={null}
        {...props}
        players={players.map(({ bot }, seat) => ({ name: names[seat] ?? '', bot }))}
      />
    </People>
  );
}
