import type { FileFormat } from '../../machines/core/files.ts';

// A game that has file formats of its own, beside the save, exports them from a `formats.ts`.

const modules = import.meta.glob<readonly FileFormat[]>('../../machines/*/formats.ts', {
  import: 'formats',
});

/** Those of one game, or of all. */
export async function loadFormats(gameId?: string): Promise<FileFormat[]> {
  const loading = Object.entries(modules)
    .filter(([path]) => gameId === undefined || path.split('/').includes(gameId))
    .map(([, load]) => load());
  return (await Promise.all(loading)).flat();
}
