import type { ReactNode } from 'react';
import type { BoardProps } from '../table/page.ts';
import { Button } from '../ui/Button.tsx';

export function DefaultBoard({ seen, legal, send, ending }: BoardProps): ReactNode {
  return (
    <div>
      <pre>{JSON.stringify(seen)}</pre>
      {legal.map(({ text }) => (
        <Button key={text} onClick={() => send(text)}>
          {text}
        </Button>
      ))}
      {ending?.verdict}
      {ending?.actions}
    </div>
  );
}
