// Builds the app, the command line and the library in one process, so that the charts are laid out
// and the card art is read only once. Node 20 runs no TypeScript, so this file is JavaScript.
import { build, runnerImport } from 'vite';

// Importing the configuration would otherwise set it to `development`.
process.env.NODE_ENV = 'production';

/** @type {{ module: typeof import('../../vite.config.ts') }} */
const { module } = await runnerImport('./vite.config.ts');

for (const configOf of module.BUILDS) {
  await build({ ...configOf(), configFile: false, logLevel: 'warn' });
}
