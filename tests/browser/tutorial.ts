import { readFileSync } from 'node:fs';

/** A diff's lines of context must stand in the file, and its added lines go between them. */
function patched(source, lines) {
  const textOf = (some) => some.map((line) => line.slice(1)).join('\n');
  const before = textOf(lines.filter((line) => !line.startsWith('+')));
  if (!source.includes(before)) throw new Error(`The tutorial's file has no “${before}”`);
  return source.replace(before, () => textOf(lines));
}

/** For each numbered step of the tutorial, the files that it writes or changes. */
export function readTutorial() {
  const files = {};
  const [, ...steps] = readFileSync('docs/new-game.md', 'utf8').split(/^## \d\. /m);
  return steps.map((step) => {
    const changed = {};
    for (const [, kind, code] of step.matchAll(/^```(js|jsx|css|diff)\n([^]*?)\n```/gm)) {
      const [heading, ...lines] = code.split('\n');
      const [name] = /[\w.-]+/.exec(heading);
      files[name] = kind === 'diff' ? patched(files[name], lines) : code;
      changed[name] = files[name];
    }
    return changed;
  });
}
