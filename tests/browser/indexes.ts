/**
 * Runs in the page. For each face-up card within `scope`: the share of its index, rank and suit,
 * that shows, and the size of its rank in pixels.
 */
function measureIndexes(scope = '[data-stage]') {
  const SAMPLES = [0.04, 0.5, 0.96];
  /** Where a card with a picture has the suit beneath its rank, in shares of its width. */
  const DRAWN_SUIT = { x: 10 / 240, y: 75 / 240, side: 46 / 240 };
  const PLACING =
    'position top left width height padding font letter-spacing text-align text-indent white-space';
  const pen = document.createElement('canvas').getContext('2d');

  /** A pseudo-element cannot be measured, so a real one takes its style for a moment. */
  function twinOf(card, pseudo) {
    const style = getComputedStyle(card, pseudo);
    const twin = document.createElement('span');
    for (const name of PLACING.split(' '))
      twin.style.setProperty(name, style.getPropertyValue(name));
    twin.textContent = style.content.slice(1, -1);
    return twin;
  }

  function inkOf(twin) {
    const range = document.createRange();
    range.selectNodeContents(twin);
    const line = range.getBoundingClientRect();
    const style = getComputedStyle(twin);
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    pen.letterSpacing = style.letterSpacing === 'normal' ? '0px' : style.letterSpacing;
    const ink = pen.measureText(twin.textContent);
    return new DOMRect(
      line.x - ink.actualBoundingBoxLeft,
      line.y + ink.fontBoundingBoxAscent - ink.actualBoundingBoxAscent,
      ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight,
      ink.actualBoundingBoxAscent + ink.actualBoundingBoxDescent,
    );
  }

  function drawnSuitOf(card) {
    const { x, y, width } = card.getBoundingClientRect();
    const side = DRAWN_SUIT.side * width;
    return new DOMRect(x + DRAWN_SUIT.x * width, y + DRAWN_SUIT.y * width, side, side);
  }

  /** The boxes of each card's rank and suit. All twins come and go at once, to lay the page out once. */
  function boxesOf(cards) {
    const twins = cards.map((card) => {
      const isDrawn = card.querySelector('svg')?.checkVisibility();
      return (isDrawn ? ['::before'] : ['::before', '::after']).map((each) => twinOf(card, each));
    });
    cards.forEach((card, index) => card.append(...twins[index]));
    const boxes = twins.map(([rank, suit], index) => [
      inkOf(rank),
      suit ? inkOf(suit) : drawnSuitOf(cards[index]),
    ]);
    for (const twin of twins.flat()) twin.remove();
    return boxes;
  }

  function paints(element) {
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    const hasText = [...element.childNodes].some((node) => node instanceof Text);
    return hasText || backgroundImage !== 'none' || backgroundColor !== 'rgba(0, 0, 0, 0)';
  }

  function measure(card, boxes) {
    const points = boxes.flatMap(({ x, y, width, height }) =>
      SAMPLES.flatMap((across) => SAMPLES.map((down) => [x + across * width, y + down * height])),
    );
    const shown = points.filter(
      ([x, y]) =>
        // The first test is much quicker, and mostly enough.
        document.elementFromPoint(x, y) === card ||
        card.contains(document.elementsFromPoint(x, y).find(paints) ?? null),
    );
    return {
      card: card.dataset.card,
      share: shown.length / points.length,
      size: Number.parseFloat(getComputedStyle(card, '::before').fontSize),
    };
  }

  // What lets taps through can still cover an index.
  const solid = new CSSStyleSheet();
  solid.replaceSync('* { pointer-events: auto !important }');
  document.adoptedStyleSheets.push(solid);
  const cards = [...document.querySelectorAll(`${scope} [data-card]`)]
    // A trick that has flown to its taker is gone.
    .filter((card) => !card.matches('[data-anchor^="seat"] > *'));
  const measured = boxesOf(cards).map((boxes, index) => measure(cards[index], boxes));
  document.adoptedStyleSheets.pop();
  return measured;
}

const READABLE_PX = 11;

/** Describes each card whose index is covered, clipped or too small. */
export async function unreadableIndexes(page, scope) {
  const measured = await page.evaluate(measureIndexes, scope);
  if (measured.length === 0) return ['no card shows'];
  return measured
    .filter(({ share, size }) => share < 1 || size < READABLE_PX)
    .map(({ card, share, size }) => `${card}: ${Math.round(share * 100)}% at ${size} px`);
}
