/**
 * A phone's keyboard lies over the page and leaves its size alone. This fits the app into the part
 * that is still in sight, so that a field and its button stay there.
 */
export function avoidKeyboard(): void {
  const view = visualViewport;
  if (!view) return;
  const { style } = document.documentElement;
  const fit = (): void => {
    // Zooming in shrinks the view too, and must not change the layout.
    const isZoomed = view.scale > 1;
    const above = isZoomed ? 0 : view.offsetTop;
    const below = isZoomed ? 0 : innerHeight - view.height - above;
    style.setProperty('--hidden-above', `${Math.round(above)}px`);
    style.setProperty('--hidden-below', `${Math.max(0, Math.round(below))}px`);
  };
  view.addEventListener('scroll', fit);
  view.addEventListener('resize', () => {
    fit();
    document.querySelector('input:focus, textarea:focus')?.scrollIntoView({ block: 'center' });
  });
}
