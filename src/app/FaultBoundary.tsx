import { Component, type ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import { useText } from '../ui/settings.ts';
import { unsavedKeys } from '../ui/storage.ts';
import { Message } from './Message.tsx';
import { appWords } from './messages.ts';
import { routes } from './routes.ts';

function Fault({ onRetry }: { readonly onRetry: () => void }): ReactNode {
  const words = useText(appWords);
  // A reload also mends a script that failed to load, but would lose a game that is only in memory.
  const retry = (): void => (unsavedKeys.get().length > 0 ? onRetry() : location.reload());
  const showSaved = (): void => {
    location.hash = routes.saved;
    onRetry();
  };
  return (
    <main>
      <Message title={words.fault} text={words.faultDetail}>
        <Button tone="accent" onClick={retry}>
          {words.backToGame}
        </Button>
        <Button onClick={showSaved}>{words.saved}</Button>
      </Message>
    </main>
  );
}

/** A fault in a view shows a way back, never a blank page. */
export class FaultBoundary extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    if (!this.state.hasFailed) return this.props.children;
    return <Fault onRetry={() => this.setState({ hasFailed: false })} />;
  }
}
