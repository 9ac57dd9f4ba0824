import { CARD_WIDTH, drawCard, drawCards, type Scene, type Terminal } from 'spieltisch/core';
import { COLUMNS, SEATS } from '../../../machines/kartentreppe/rules.ts';
import type { Kartentreppe } from '../../../machines/kartentreppe/types.ts';
import { boardWords } from './messages/board.ts';

function staircase({ seen, paint }: Scene<Kartentreppe>): string[] {
  const rows = COLUMNS.toReversed().map((level) => {
    const cells = seen.columns.map(({ height, open }, index) => {
      if (level > height) return ' '.repeat(CARD_WIDTH);
      const below = seen.hidden?.staircase[index]?.[level - 1] ?? null;
      return drawCard(level === height ? open : below, paint);
    });
    return `${level}  ${cells.join(' ')}`.trimEnd();
  });
  const numbers = COLUMNS.map((column) => `  ${column}`.padEnd(CARD_WIDTH));
  return [...rows, `   ${numbers.join(' ')}`.trimEnd()];
}

function draw(scene: Scene<Kartentreppe>): string[] {
  const { seen, names, viewer, language, paint } = scene;
  const words = boardWords[language];
  const scores = SEATS.map((side) => `${names[side]}: ${words.points(seen.scores[side])}`);
  const lines = [
    scores.join('    '),
    '',
    ...staircase(scene),
    '',
    `${words.drawPile}: ${words.cards(seen.drawPile)}`,
    `${words.discardPile}: ${drawCards(seen.discardPile, paint) || words.nothingYet}`,
  ];
  if (seen.isAboutToStall) lines.push(words.stalling(seen.drawPile));
  if (seen.ending) {
    const collected = SEATS.map(
      (side) =>
        `${words.collectedBy(names[side] ?? '')}: ${drawCards(seen.collected[side], paint) || words.nothingYet}`,
    );
    return [...lines, ...collected];
  }
  if (typeof viewer !== 'number') return lines;
  // Beneath each card stands the code to type for it.
  const label = `${words.hand}: `;
  const codes = seen.hand.map((card) => ` ${card}`.padEnd(CARD_WIDTH)).join(' ');
  return [
    ...lines,
    '',
    label + drawCards(seen.hand, paint),
    ' '.repeat(label.length) + codes.trimEnd(),
  ];
}

export default { draw } satisfies Terminal<Kartentreppe>;
