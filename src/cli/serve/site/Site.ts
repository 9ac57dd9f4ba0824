import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import appPage from '../../../../index.html?raw';
import { BUILD_PATH } from '../../../online/routes.ts';
import { language } from '../../messages/language.ts';
import { siteWords as words } from '../../messages/site.ts';
import type { Built } from './bundler.ts';
import noticeStyles from './files/notice.css?raw';
import reloader from './files/reload.js?raw';
import serviceWorker from './files/sw.js?raw';

const FIXED_FILES = { 'notice.css': noticeStyles, 'reload.js': reloader, 'sw.js': serviceWorker };

const styleTag = (file: string): string => `<link rel="stylesheet" href="./${file}" />`;

function escaped(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}

/** The folder that is served in place of the released app. It lasts as long as this process. */
export class Site {
  readonly folder = mkdtempSync(join(tmpdir(), 'spieltisch-app-'));

  constructor() {
    process.on('exit', () => rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 }));
    for (const [name, text] of Object.entries(FIXED_FILES))
      writeFileSync(join(this.folder, name), text);
    this.#showNotice(`<h1>${words.building}</h1><p>${words.loadsByItself}</p>`);
  }

  showFailure(reason: string): void {
    const heading = words.notBuilt;
    console.error(`${heading}\n${reason}`);
    this.#showNotice(`<h1>${heading}</h1><pre>${escaped(reason)}</pre>`);
  }

  showApp({ script, styles }: Built, reloads: boolean): void {
    const app = `<div id="root"></div><script type="module" src="./${script}"></script>`;
    this.#show(script, styles.map(styleTag).join(''), app, reloads);
    console.log(words.built);
  }

  #showNotice(content: string): void {
    const notice = `<main lang="${language}">${content}</main>`;
    this.#show(null, styleTag('notice.css'), notice, true);
  }

  #show(script: string | null, head: string, body: string, reloads: boolean): void {
    // The script's name stays the same where only styles have changed.
    const version = randomUUID();
    const reloading = reloads
      ? `<script src="./reload.js" data-version="${version}"></script>`
      : '';
    const page = appPage
      .replaceAll('href="/', 'href="./')
      .replace(/<\/head>.*<\/body>/s, () => `${head}</head><body>${body}${reloading}</body>`);
    // The page first, since whoever reads the new name asks for it at once.
    writeFileAtomic.sync(join(this.folder, 'index.html'), page);
    writeFileAtomic.sync(join(this.folder, BUILD_PATH), JSON.stringify({ script, version }));
  }
}
