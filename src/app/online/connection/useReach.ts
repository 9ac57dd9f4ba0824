import { useEffect, useState } from 'react';
import { findReach, type Reach } from './server.ts';

/** Asked again whenever `occasion` changes, since the server may have been restarted to be shared. */
export function useReach(occasion?: unknown): Reach | null {
  const [reach, setReach] = useState<Reach | null>(null);
  useEffect(() => {
    void findReach().then((found) =>
      setReach((known) => (found.type === 'unreachable' ? (known ?? found) : found)),
    );
  }, [occasion]);
  return reach;
}
