const en = {
  guide: 'Guide',
  progress: 'Progress',
  strayed: 'Try the marked move.',
  next: 'Go on',
  held: 'Press “Go on”.',
  play: 'Play a real game',
  leave: 'Leave the lesson',
};

const de: typeof en = {
  guide: 'Anleitung',
  progress: 'Fortschritt',
  strayed: 'Probier den markierten Zug.',
  next: 'Weiter',
  held: 'Drücke „Weiter“.',
  play: 'Richtig spielen',
  leave: 'Einführung verlassen',
};

export const lessonWords = { en, de };
