import '../../src/ui/base.css';
import axe from 'axe-core';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { expect, onTestFinished } from 'vitest';
import { cdp, page, userEvent } from 'vitest/browser';
import styles from '../../src/app/shell/ScreenLayout.module.css';
import { prefersReducedMotion } from '../../src/ui/motion.ts';
import { language } from '../../src/ui/settings.ts';

/** Draws a screen beside the app's bar, until the test ends. */
export function render(screen) {
  language.set('en');
  const container = Object.assign(document.createElement('div'), { id: 'root' });
  // Axe cannot read a contrast off a gradient. This is the felt's lightest colour.
  container.style.background = 'var(--felt-light)';
  const root = createRoot(document.body.appendChild(container));
  flushSync(() =>
    root.render(
      <div className={styles.frame} style={{ height: '100%' }}>
        <div style={{ minWidth: 48, minHeight: 48 }} />
        <main className={styles.screen}>{screen}</main>
      </div>,
    ),
  );
  onTestFinished(async () => {
    root.unmount();
    container.remove();
    await page.viewport(1280, 720);
  });
}

async function setMotion(value) {
  const features = [{ name: 'prefers-reduced-motion', value }];
  await cdp().send('Emulation.setEmulatedMedia', { features });
  await expect.poll(prefersReducedMotion).toBe(value === 'reduce');
}

/** Things move until the test ends. */
export async function withMotion() {
  await setMotion('no-preference');
  onTestFinished(() => setMotion('reduce'));
}

export const button = (name) => page.getByRole('button', { name, exact: true });

export const tap = (name) => button(name).click();

export async function axeFaults() {
  // What measures itself does so in the first frame.
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  const { violations } = await axe.run('#root', { runOnly });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** Presses keys, once the focus is on the button of that name. */
export async function pressAt(name, keys) {
  await expect.element(button(name)).toHaveFocus();
  await userEvent.keyboard(keys);
}
