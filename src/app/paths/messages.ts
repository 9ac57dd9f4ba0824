const en = {
  about:
    'xstate/graph explores the chart from each start. The test suite walks these same paths, and compares every step with a second rule book.',
  aboutRecorded:
    'A path is a list of things that happen: a request, an answer, a failure, time passing. The test suite runs each on a simulated clock, checks every step, and has recorded them for this page.',
  charts: 'Charts',
  generating: 'Generating…',
  coverage: (paths: number, states: string, transitions: string): string =>
    `${paths} paths cover ${states} states and ${transitions} transitions.`,
  of: (count: number, total: number): string => `${count} of ${total}`,
  onDiagram: 'Show the coverage on the diagram',
  count: (paths: number): string => (paths === 1 ? '1 path' : `${paths} paths`),
  noEvent: 'The start alone',
  allPaths: 'All paths',
};

const de: typeof en = {
  about:
    'xstate/graph erkundet das Diagramm von jedem Start aus. Die Tests gehen genau diese Pfade und vergleichen jeden Schritt mit einem zweiten Regelbuch.',
  aboutRecorded:
    'Ein Pfad ist eine Folge von Ereignissen: eine Anfrage, eine Antwort, ein Ausfall, Zeit vergeht. Die Tests gehen jeden mit einer simulierten Uhr, prüfen jeden Schritt und haben sie für diese Seite aufgezeichnet.',
  charts: 'Diagramme',
  generating: 'Wird erzeugt\u00a0…',
  coverage: (paths, states, transitions) =>
    `${paths} Pfade decken ${states} Zuständen und ${transitions} Übergängen ab.`,
  of: (count, total) => `${count} von ${total}`,
  onDiagram: 'Abdeckung im Diagramm zeigen',
  count: (paths) => (paths === 1 ? '1 Pfad' : `${paths} Pfade`),
  noEvent: 'Nur der Start',
  allPaths: 'Alle Pfade',
};

export const pathWords = { en, de };
