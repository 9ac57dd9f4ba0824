import { saveOf, words } from '../support/games.ts';
import { againstComputers, playedUntil, tableOf } from '../support/hearts.ts';
import { button, chooseFromMenu, nextPaint, openSave } from './app.ts';
import { openUncovered, tapMoves, uncover } from './boards.ts';
import {
  BEFORE_A_DESTROY,
  COUNTED,
  FOOLS_MATE,
  FULL_TABLE,
  INSURED,
  SHORTEST_GAME,
  STALLING,
  splittingTable,
  withLongNames,
} from './saves.ts';

const TIMED = saveOf(
  'chess',
  { clock: { minutes: 5, increment: 3 } },
  words('e4 d5 exd5 Qxd5 Nc3 offer'),
);
const ended = (save) => ({ ...save, moves: [...save.moves, 'quit'] });
const rules = (page) => button(page, /^(Rules|Regeln)$/).click();

const hearts = (page, setup, fits, suffix) =>
  openSave(page, withLongNames(playedUntil(setup, fits).toSave()), suffix);

/** The first pass is a mistake, and its verdict is the longest that the screen has to hold. */
async function heartsReview(page, seats) {
  await hearts(page, { players: tableOf(seats), target: 1 }, () => false, '/replay');
  await button(page, /Try again|Noch einmal/).waitFor();
}

/** The screen changes until the review is through. */
async function reviewed(page, save) {
  await openSave(page, save, '/replay');
  await page.getByRole('slider').waitFor();
  await page.getByRole('progressbar').waitFor({ state: 'detached' });
}

async function setupOf(page, game) {
  await page.goto(`./#/${game}`);
  await page.locator('form').waitFor();
}

const KARTENTREPPE = {
  'Kartentreppe setup': (page) => setupOf(page, 'kartentreppe'),
  'Kartentreppe rules': rules,
  menu: (page) => button(page, /^(Menu|Menü)$/).click(),
  credits: (page) => chooseFromMenu(page, /Credits|Lizenzen/),
  import: async (page) => {
    await chooseFromMenu(page, /Import/);
    await page.getByRole('dialog').getByRole('textbox').waitFor();
  },
  cover: (page) =>
    openSave(page, withLongNames({ ...SHORTEST_GAME, moves: SHORTEST_GAME.moves.slice(0, 5) })),
  'cover after a destroy': (page) =>
    openSave(page, {
      ...BEFORE_A_DESTROY,
      moves: [...BEFORE_A_DESTROY.moves, 'destroy 4', 'combine 8S 3'],
    }),
  'Kartentreppe turn': async (page) => {
    await openUncovered(page, withLongNames(BEFORE_A_DESTROY));
    await page.keyboard.press('4');
  },
  'collected cards': (page) => button(page, /^Bob/).click(),
  'Kartentreppe warning': async (page) => {
    await openUncovered(page, STALLING);
  },
  'Kartentreppe end': (page) => openSave(page, withLongNames(SHORTEST_GAME)),
  'Kartentreppe replay': (page) => reviewed(page, withLongNames(SHORTEST_GAME)),
  diagram: async (page) => {
    await openSave(page, BEFORE_A_DESTROY);
    await chooseFromMenu(page, /Live/);
    // A phone shows the steps, and the picture only on request.
    await page.getByRole('complementary').getByRole('listitem').first().waitFor();
  },
  'diagram beside the cards': uncover,
};

const BLACKJACK = {
  'Blackjack setup': (page) => setupOf(page, 'blackjack'),
  'Blackjack rules': rules,
  'Blackjack bet': (page) =>
    openSave(page, withLongNames({ ...splittingTable(0), moves: ['bet 5'] })),
  'Blackjack splits': (page) => openSave(page, splittingTable(6)),
  'Blackjack result': (page) => openSave(page, splittingTable(7)),
  'Blackjack four hands each': (page) => openSave(page, FULL_TABLE),
  'Blackjack insured': (page) => openSave(page, INSURED),
  'coach chart': async (page) => {
    await openSave(page, COUNTED);
    await button(page, /Coach|Trainer/).click();
    await page.locator('td[aria-current]').waitFor();
  },
  'coach drills': async (page) => {
    await button(page, /Coach|Trainer/).click();
    await page.getByLabel(/^(Drills|Üben)$/).check();
  },
  'coach settings': async (page) => {
    await button(page, /Coach|Trainer/).click();
    for (const text of [
      /^(At the table|Am Tisch)$/,
      /^(Correct my|Entscheidungen korr)/,
      /^(Ask me|Fragen)$/,
    ])
      await page.getByLabel(text).check();
  },
  'coach at the table': async (page) => {
    await button(page, /Stand|Halten/).click();
    await page.getByText(/Running count\?/i).waitFor();
  },
  'Blackjack end': (page) => openSave(page, ended(splittingTable(7))),
  'Blackjack review': async (page) => {
    await reviewed(page, ended(splittingTable(7)));
    await button(page, /Next mistake|Nächster Fehler/).click();
  },
};

const CHESS = {
  'chess setup': (page) => setupOf(page, 'chess'),
  'chess rules': rules,
  'chess editor': (page) => button(page, /Set up a position|Stellung aufbauen/).click(),
  'chess game': (page) => openSave(page, withLongNames(TIMED)),
  'chess options': (page) => button(page, /Board options|Brettoptionen/).click(),
  export: async (page) => {
    await chooseFromMenu(page, /Export/);
    await page.getByText('PGN', { exact: true }).waitFor();
  },
  promotion: async (page) => {
    await openSave(page, saveOf('chess', { fen: '7k/P7/8/8/8/8/7P/K7 w - - 0 1' }));
    await tapMoves(page, 'a7a8');
  },
  'chess end': (page) => openSave(page, withLongNames(FOOLS_MATE)),
  review: async (page) => {
    await reviewed(page, withLongNames(FOOLS_MATE));
    await button(page, /Next mistake|Nächster Fehler/).click();
  },
  'review overview': (page) => button(page, /Accuracy|Genauigkeit/).click(),
  'review attempt': (page) => button(page, /Try again|Noch einmal/).click(),
  'analysis board': async (page) => {
    await openSave(page, TIMED);
    await button(page, /Analysis board|Analysebrett/).click();
    await button(page.getByRole('dialog'), /^[+−]\d/).waitFor();
  },
};

const HEARTS = {
  'Hearts setup': (page) => setupOf(page, 'hearts'),
  'Hearts rules': rules,
  'Hearts passing': (page) => hearts(page, { players: againstComputers(3) }, () => true),
  'Hearts trick': (page) =>
    hearts(
      page,
      { players: againstComputers(5) },
      ({ sheet, mover, trick, tricks }) =>
        sheet.length > 6 && tricks.length > 0 && mover === 0 && trick.length === 4,
    ),
  'Hearts last trick': (page) => button(page, /Last trick|Letzter Stich/).click(),
  'Hearts score sheet': (page) => button(page, /Score sheet|Punktezettel/).click(),
  'Hearts cover': (page) =>
    hearts(page, { players: tableOf(5) }, ({ sheet }) => sheet.length === 3),
  'Hearts end': (page) => hearts(page, { players: tableOf(5) }, () => false),
  'Hearts review with the longest hands': (page) => heartsReview(page, 3),
  'Hearts review with the most hands': (page) => heartsReview(page, 5),
  'saved games': async (page) => {
    await chooseFromMenu(page, /Saved games|Gespeicherte/);
    await page.getByRole('listitem').first().waitFor();
  },
};

/** Every screen and dialog, in either language. In a group, each goes on from the one before. */
export const SCREENS = {
  Kartentreppe: KARTENTREPPE,
  Blackjack: BLACKJACK,
  chess: CHESS,
  Hearts: HEARTS,
};

export async function visitScreens(page, screens, visit) {
  for (const [name, show] of Object.entries(screens)) {
    await show(page);
    await nextPaint(page);
    await visit(name);
    if (await page.getByRole('dialog').isVisible()) await page.keyboard.press('Escape');
  }
}
