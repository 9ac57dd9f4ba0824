import { matchOf } from '../support/games.ts';
import { answered } from './app.ts';

// What the tests do to the browser's storage behind the app's back.

/** Runs in the page. Every stored text by its id, with the moves that were appended to it. */
export function storedTexts() {
  return new Promise((resolve) => {
    indexedDB.open('spieltisch').addEventListener('success', ({ target: { result: database } }) => {
      const reading = database.transaction(['saves', 'moves']);
      const [saves, moves] = [reading.objectStore('saves'), reading.objectStore('moves')];
      const [ids, entries] = [saves.getAllKeys(), saves.getAll()];
      const [keys, appended] = [moves.getAllKeys(), moves.getAll()];
      function textOf({ text, stamp }) {
        const own = appended.result.filter((_, index) => keys.result[index][1] === stamp);
        if (own.length === 0) return text;
        const start = JSON.parse(text);
        const line = [start, ...own].flatMap((save) => save.moves);
        return JSON.stringify({ ...own.at(-1), moves: line, analysis: start.analysis });
      }
      reading.addEventListener('complete', () => {
        database.close();
        resolve(
          Object.fromEntries(ids.result.map((id, index) => [id, textOf(entries.result[index])])),
        );
      });
    });
  });
}

export function recordsIn(page, store) {
  return page.evaluate(async (name) => {
    const opening = indexedDB.open('spieltisch');
    await new Promise((done) => opening.addEventListener('success', done));
    const reading = opening.result.transaction(name).objectStore(name).getAll();
    await new Promise((done) => reading.addEventListener('success', done));
    opening.result.close();
    return reading.result;
  }, store);
}

export async function storedSave(page) {
  const id = /#\/\w+\/(\w+)/.exec(page.url())[1];
  await answered(page);
  return JSON.parse((await page.evaluate(storedTexts))[id]);
}

export async function storedMatch(page) {
  return matchOf(await storedSave(page));
}

export async function storedLines(page) {
  const texts = Object.values(await page.evaluate(storedTexts));
  return texts
    .map((text) => JSON.parse(text).moves.join(' '))
    .toSorted((a, b) => a.localeCompare(b));
}

/** Pastes a text, or drops files given as name and content. */
export function handOver(page, given, type = typeof given === 'string' ? 'paste' : 'drop') {
  return page.evaluate(
    ([kind, content]) => {
      const data = new DataTransfer();
      if (typeof content === 'string') data.setData('text/plain', content);
      else
        for (const [name, text] of Object.entries(content)) data.items.add(new File([text], name));
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(new (kind === 'drop' ? DragEvent : ClipboardEvent)(kind, init));
    },
    [type, given],
  );
}

export const row = (page, text) => page.getByRole('listitem').filter({ hasText: text });
export const gameLinks = (page) => page.getByRole('listitem').getByRole('link');
