import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import { courtFigures } from './card-art.ts';

const FOLDER = 'node_modules/.cache/spieltisch/public';

const COPIES = {
  icons: 'src/app/icons',
  'licenses/playing-cards.txt': 'node_modules/@letele/playing-cards/LICENSE',
  'licenses/fraunces.txt': 'node_modules/@fontsource/fraunces/LICENSE',
  'licenses/workbox.txt': 'node_modules/workbox-core/LICENSE',
};

/** What a game adds to the public folder, by name. */
interface OwnFiles {
  readonly copies: Readonly<Record<string, string>>;
  texts(this: void): [name: string, text: string][];
}

function write(name: string, text: string): void {
  mkdirSync(dirname(join(FOLDER, name)), { recursive: true });
  writeFileSync(join(FOLDER, name), text);
}

/** Gathers art, a game's own files and their licences from the packages that they come in. */
export function publicFiles({ copies, texts }: OwnFiles): Plugin {
  return {
    name: 'spieltisch:public-files',
    async config() {
      for (const [name, svg] of await courtFigures()) write(`courts/${name}`, svg);
      for (const [name, text] of texts()) write(name, text);
      for (const [name, source] of Object.entries({ ...COPIES, ...copies })) {
        cpSync(source, join(FOLDER, name), { recursive: true });
      }
      return { publicDir: FOLDER };
    },
  };
}
