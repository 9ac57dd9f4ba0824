const en = {
  about:
    'The search of “spieltisch check” plays games from real deals, steered toward what it has not seen. Each path is a short way to a transition, a guard’s answer or a boundary, under the state that takes its last move.',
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
  inState: (state: string): string => `In ${state}`,
  tableOf: (players: number): string => `The start at a table of ${players}`,
  allPaths: 'All paths',
};

const de: typeof en = {
  about:
    'Die Suche von „spieltisch check“ spielt Partien von Anfang an und steuert auf das zu, was sie noch nicht gesehen hat. Jeder Pfad ist ein kurzer Weg zu einem Übergang, der Antwort eines Guards oder einem Grenzfall und steht unter dem Zustand, der seinen letzten Zug annimmt.',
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
  inState: (state) => `In ${state}`,
  tableOf: (players) => `Der Start an einem Tisch mit ${players}`,
  allPaths: 'Alle Pfade',
};

export const pathWords = { en, de };
