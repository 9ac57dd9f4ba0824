export const SIZES = [
  [360, 640],
  [390, 844],
  [844, 390],
  [820, 1180],
  [1280, 720],
  [1920, 1080],
];

/** Small phones, upright and on their side, with their browser bars. */
export const SMALL_SIZES = [
  [320, 568],
  [375, 553],
  [568, 320],
  [667, 331],
];

/** Runs in the page. Lists what leaves its area, and text that overflows its button. */
export function findClipped() {
  const faults = [];
  const root = document.documentElement;
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight)
    faults.push('the page scrolls');
  for (const element of document.querySelectorAll(
    'button, input, select, h2, p, output, [role="img"]',
  )) {
    const area = element.closest('dialog, [data-seats], [data-stage]') ?? root;
    const [box, frame] = [element, area].map((each) => each.getBoundingClientRect());
    const bottom = area === root ? innerHeight : frame.bottom;
    const scroller = element.closest('[data-scrolls]');
    const mayScroll = scroller !== null;
    // A strip of one line scrolls sideways, so it is the strip that has to fit.
    const { display, whiteSpace } = getComputedStyle(scroller ?? root);
    const isInStrip = display === 'flex' && whiteSpace === 'nowrap';
    const { left, right } = isInStrip ? scroller.getBoundingClientRect() : box;
    const isOutside =
      left < frame.left - 1 ||
      right > frame.right + 1 ||
      (!mayScroll && (box.top < frame.top - 1 || box.bottom > bottom + 1));
    const overflows =
      element.matches('button:not([data-held], [data-drop], .ellipsis)') &&
      element.scrollWidth > element.clientWidth + 2;
    const isSqueezed = element.matches('[data-hand] [role="img"]') && box.width < 10;
    const isAtFault = isOutside || overflows || isSqueezed;
    if (element.checkVisibility() && !element.closest('aside') && isAtFault) {
      faults.push(element.getAttribute('aria-label') ?? element.textContent);
    }
  }
  return faults;
}
