import { cpSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** The project that `spieltisch new` writes lies beside the command, with the manual that it names. */
export function starterProject(): Plugin {
  return {
    name: 'spieltisch:starter-project',
    writeBundle({ dir = '' }) {
      cpSync('src/starter', join(dir, 'starter'), { recursive: true });
      const filter = (path: string): boolean => !path.endsWith('.gif');
      cpSync('docs', join(dir, 'docs'), { recursive: true, filter });
    },
  };
}
