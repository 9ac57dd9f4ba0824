import { Component, type ReactNode } from 'react';
import { GameFault } from '../../../machines/core/faults.ts';
import { messageOf } from '../../../machines/core/result.ts';
import { Button } from '../../ui/Button.tsx';
import { uiWords } from '../../ui/messages.ts';
import { reloadFor } from '../../ui/reload.ts';
import { useText } from '../../ui/settings.ts';
import { Message } from './Message.tsx';
import { appWords } from './messages.ts';
import { routes } from './routes.ts';

function Fault({ error }: { readonly error: unknown }): ReactNode {
  const words = useText(appWords);
  const { tryAgain } = useText(uiWords);
  const showSaved = (): void => {
    location.hash = routes.saved;
    reloadFor();
  };
  return (
    <main>
      <Message
        title={words.fault}
        text={
          error instanceof GameFault ? error.message : `${words.faultDetail} (${messageOf(error)})`
        }
      >
        <Button tone="accent" onClick={() => reloadFor()}>
          {tryAgain}
        </Button>
        <Button onClick={showSaved}>{words.saved}</Button>
      </Message>
    </main>
  );
}

interface Props {
  readonly children: ReactNode;
  /** For a part of a screen that can go on without it. */
  readonly fallback?: (error: unknown) => ReactNode;
}

interface State {
  readonly fault?: { readonly error: unknown };
}

/** A fault in a view, or a screen that fails to load, shows a way back, never a blank page. */
export class FaultBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { fault: { error } };
  }

  override render(): ReactNode {
    const { fault } = this.state;
    if (!fault) return this.props.children;
    return this.props.fallback?.(fault.error) ?? <Fault {...fault} />;
  }
}
