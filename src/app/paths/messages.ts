const en = {
  about:
    'xstate/graph explores the chart from each start. The test suite walks these same paths, and compares every step with a second rule book.',
  generating: 'Generating…',
  coverage: (paths: number, states: string, transitions: string): string =>
    `${paths} paths cover ${states} states and ${transitions} transitions.`,
  of: (count: number, total: number): string => `${count} of ${total}`,
  onDiagram: 'Show the coverage on the diagram',
  count: (paths: number): string => (paths === 1 ? '1 path' : `${paths} paths`),
  noEvent: 'The start alone',
  allPaths: 'All paths',
  play: 'Play',
  pause: 'Pause',
};

const de: typeof en = {
  about:
    'xstate/graph erkundet das Diagramm von jedem Start aus. Die Tests gehen genau diese Pfade und vergleichen jeden Schritt mit einem zweiten Regelbuch.',
  generating: 'Wird erzeugt\u00a0…',
  coverage: (paths, states, transitions) =>
    `${paths} Pfade decken ${states} Zuständen und ${transitions} Übergängen ab.`,
  of: (count, total) => `${count} von ${total}`,
  onDiagram: 'Abdeckung im Diagramm zeigen',
  count: (paths) => (paths === 1 ? '1 Pfad' : `${paths} Pfade`),
  noEvent: 'Nur der Start',
  allPaths: 'Alle Pfade',
  play: 'Abspielen',
  pause: 'Anhalten',
};

export const pathWords = { en, de };
