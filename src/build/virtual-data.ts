import type { Plugin } from 'vite';

/** A module whose default export is worked out at build time. Its type is in a `virtual.d.ts`. */
export function virtualData(
  name: string,
  compute: (watch: (file: string) => void) => Promise<unknown>,
): Plugin {
  const id = `virtual:${name}`;
  return {
    name: `spieltisch:${name}`,
    resolveId: (source) => (source === id ? `\0${id}` : undefined),
    async load(resolved) {
      if (resolved !== `\0${id}`) return undefined;
      const data = await compute((file) => this.addWatchFile(file));
      return `export default ${JSON.stringify(data)};`;
    },
  };
}
