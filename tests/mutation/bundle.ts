import { build } from 'vite';

const ENTRY = '\0game';

/** A game's own files as one readable text, which takes everything else through `require`. */
export async function bundleOf(id) {
  const entry = `
    export { game } from '${process.cwd()}/machines/${id}/game.ts';
    export { default as model } from '${process.cwd()}/src/games/${id}/model.ts';`;
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [
      {
        name: 'spieltisch:mutated-game',
        resolveId: (source) => (source === ENTRY ? source : undefined),
        load: (source) => (source === ENTRY ? entry : undefined),
      },
    ],
    build: {
      ssr: true,
      write: false,
      rolldownOptions: {
        input: ENTRY,
        external: (source) => /^\w/.test(source),
        optimization: { inlineConst: false },
        output: { format: 'cjs', minify: false },
      },
    },
  });
  return output[0].code;
}
