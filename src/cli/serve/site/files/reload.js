// Reloads the page as soon as the server has another one.

const EVERY_MS = 300;
const shown = document.currentScript?.dataset.version;

async function look() {
  const response = await fetch('build.json', { cache: 'no-store' });
  const { version } = await response.json();
  return version;
}

async function reloadIfStale() {
  // The server is away for a moment whenever it takes in new rules.
  const latest = await look().catch(() => shown);
  if (latest === shown) setTimeout(() => void reloadIfStale(), EVERY_MS);
  else location.reload();
}

void reloadIfStale();
