import { Component, type ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import { uiWords } from '../ui/messages.ts';
import { reloadFor } from '../ui/reload.ts';
import { useText } from '../ui/settings.ts';
import { Message } from './Message.tsx';
import { appWords } from './messages.ts';
import { routes } from './routes.ts';

function Fault(): ReactNode {
  const words = useText(appWords);
  const { tryAgain } = useText(uiWords);
  const showSaved = (): void => {
    location.hash = routes.saved;
    reloadFor();
  };
  return (
    <main>
      <Message title={words.fault} text={words.faultDetail}>
        <Button tone="accent" onClick={() => reloadFor()}>
          {tryAgain}
        </Button>
        <Button onClick={showSaved}>{words.saved}</Button>
      </Message>
    </main>
  );
}

/** A fault in a view, or a screen that fails to load, shows a way back, never a blank page. */
export class FaultBoundary extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    return this.state.hasFailed ? <Fault /> : this.props.children;
  }
}
