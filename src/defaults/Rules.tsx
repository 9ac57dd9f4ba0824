import type { ReactNode } from 'react';
import type { GameProps } from '../table/page.ts';

export function Emblem(): ReactNode {
  return null;
}

export function Rules({ game }: GameProps): ReactNode {
  return <p>{game.machine.root.description}</p>;
}
