import { RotateCw } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import { uiWords } from '../ui/messages.ts';
import { useText } from '../ui/settings.ts';
import { tableWords } from './messages.ts';
import type { BoardProps, OlderLog } from './page.ts';
import { Waiting } from './Waiting.tsx';

/** Fetches page after page for as long as it is shown, and says so. */
export function FetchingLog({ olderLog }: { readonly olderLog: OlderLog }): ReactNode {
  const { state, fetch } = olderLog;
  const words = useText(tableWords);
  const { tryAgain } = useText(uiWords);
  useEffect(() => {
    if (state === 'idle') fetch();
  });
  return (
    <Waiting text={state === 'failed' ? words.olderFailed : words.olderLoading}>
      {state === 'failed' && (
        <Button icon={RotateCw} onClick={fetch}>
          {tryAgain}
        </Button>
      )}
    </Waiting>
  );
}

interface WithWholeLogProps extends Pick<BoardProps, 'olderLog'> {
  readonly children: ReactNode;
}

/** Shows its children once the log has its start, and fetches it until then. */
export function WithWholeLog({ olderLog, children }: WithWholeLogProps): ReactNode {
  return olderLog ? <FetchingLog olderLog={olderLog} /> : children;
}
