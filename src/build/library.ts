import { cpSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { esmExternalRequirePlugin, type Plugin, type PluginOption } from 'vite';

// The library is built a second time by its user's bundler, and these keep it fit for that.

const STYLES = 'style';
const LAYER_ORDER = /@layer [\w, ]+;/;
const WORKER_ADDRESS = /new URL\('(\.[^']+\.worker)\.ts', import\.meta\.url\)/g;
const HELD_ADDRESS = /WORKER_ADDRESS\((["'][^"']+["'])\)/g;

/** Each worker becomes a chunk, and is named in the form by which bundlers know a worker. */
function workersAsChunks(): Plugin {
  return {
    name: 'spieltisch:workers-as-chunks',
    enforce: 'pre',
    transform: {
      filter: { code: '.worker.ts' },
      handler(code, importer) {
        return code.replace(WORKER_ADDRESS, (_, path: string) => {
          const fileName = `${basename(path)}.js`;
          this.emitFile({ type: 'chunk', id: resolve(dirname(importer), `${path}.ts`), fileName });
          // Until the chunk is written, so that Vite does not bundle the worker on its own.
          return `WORKER_ADDRESS('./${fileName}')`;
        });
      },
    },
    renderChunk: (code) => code.replace(HELD_ADDRESS, 'new URL($1, import.meta.url)'),
  };
}

/** Vite writes a library's styles into one file, and leaves it to the user to import that. */
function stylesWithApp(): Plugin {
  return {
    name: 'spieltisch:styles-with-app',
    enforce: 'post',
    config: () => ({ build: { assetsDir: '', lib: { entry: {}, cssFileName: STYLES } } }),
    generateBundle(_, bundle) {
      const file = bundle[`${STYLES}.css`];
      if (file?.type !== 'asset') return;
      // A layer takes its rank from its first mention, so their order must stand at the top.
      const styles = String(file.source);
      file.source = `${LAYER_ORDER.exec(styles)?.[0] ?? ''}\n${styles}`;
    },
    banner: ({ fileName }) => (fileName === 'app.js' ? `import './${STYLES}.css';` : ''),
  };
}

function publicFolder(): Plugin {
  return {
    name: 'spieltisch:public-folder',
    config: () => ({ build: { copyPublicDir: false } }),
    writeBundle({ dir = '' }) {
      cpSync(this.environment.config.publicDir, join(dir, 'public'), { recursive: true });
      // Where the app's credits look for it.
      cpSync(join(dir, 'licenses.txt'), join(dir, 'public/licenses/packages.txt'));
    },
  };
}

export function forBundlers(): PluginOption[] {
  // React is the user's. Some of our packages `require` it, which a browser cannot do.
  const sharedReact = esmExternalRequirePlugin({ external: [/^react(?:-dom)?(?:$|\/)/] });
  return [sharedReact, workersAsChunks(), stylesWithApp(), publicFolder()];
}
