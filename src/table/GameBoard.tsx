import type { ReactNode } from 'react';
import { WithWholeLog } from './OlderLog.tsx';
import type { BoardProps, GamePage } from './page.ts';

/** A board that has not said that it takes a cut log never gets one. */
export function GameBoard({ page, ...props }: BoardProps & { readonly page: GamePage }): ReactNode {
  return (
    <WithWholeLog olderLog={page.takesCutLog ? undefined : props.olderLog}>
      <page.Board {...props} />
    </WithWholeLog>
  );
}
