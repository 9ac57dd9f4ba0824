// Two ways for a person to press a button, with real input events and nothing else.

const DRAG_STEPS = 4;
const MOST_KEYS = 60;

async function middleOf(element) {
  const { x, y, width, height } = await element.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function tap(page, element) {
  const { x, y } = await middleOf(element);
  await page.touchscreen.tap(x, y);
}

export async function dragByFinger(page, from, to) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const [start, end] = [await middleOf(from), await middleOf(to)];
  await touch('touchStart', [start]);
  for (let step = 1; step <= DRAG_STEPS; step++) {
    const along = (axis) => start[axis] + ((end[axis] - start[axis]) * step) / DRAG_STEPS;
    await touch('touchMove', [{ x: along('x'), y: along('y') }]);
  }
  await touch('touchEnd', []);
  await session.detach();
}

/** A tap whose finger slides before it lifts. */
export async function slideByFinger(page, element, pixels) {
  const session = await page.context().newCDPSession(page);
  const { x, y } = await middleOf(element);
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
  await session.send('Input.dispatchTouchEvent', {
    type: 'touchMove',
    touchPoints: [{ x, y: y + pixels }],
  });
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await session.detach();
}

/** Runs in the page. Arrows move on a chessboard, and Tab everywhere else. */
function keyTowards(target) {
  const focused = document.activeElement;
  if (focused === target || !target.isConnected) return null;
  const isSquare = ({ dataset }) => /^[a-h][1-8]$/.test(dataset.drop);
  if (isSquare(target) && isSquare(focused)) {
    const [from, to] = [focused, target].map((square) => square.getBoundingClientRect());
    if (Math.abs(to.x - from.x) > 1) return to.x > from.x ? 'ArrowRight' : 'ArrowLeft';
    return to.y > from.y ? 'ArrowDown' : 'ArrowUp';
  }
  const isAhead = focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
  return isAhead ? 'Tab' : 'Shift+Tab';
}

export async function reachByKeys(page, element) {
  for (let presses = 0; presses < MOST_KEYS; presses++) {
    const key = await element.evaluate(keyTowards);
    await page.keyboard.press(key ?? 'Enter');
    if (!key) return;
  }
  throw new Error(`The keyboard does not reach ${await element.evaluate((it) => it.outerHTML)}`);
}
