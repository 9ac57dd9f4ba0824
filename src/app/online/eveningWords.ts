const en = {
  pace: 'Pace',
  live: (wait: string): string => `Live, waits ${wait}`,
  replacesClock: 'The days take the place of the game’s clock.',
  keepRoom: (most: number): string => `Room for up to ${most}`,
  whoComes: 'Who else is coming?',
  openSeats: (count: number): string => `${count} seats are open`,
  startWith: (count: number): string =>
    count === 1 ? 'Start alone' : `Start with ${count} players`,
  startWithComputers: (count: number): string =>
    count === 1 ? 'Start with a computer' : `Start with ${count} computers`,
  startsSoon: (name: string): string => `${name} can start with those who are here.`,
  scanToJoin: (game: string): string => `Scan to play ${game}`,
  asMiddle: 'Use as the table’s screen',
  middleDetail: 'A tablet or television shows what lies open to all, and takes no seat.',
  joinAt: 'Join with the code',

  joinNext: 'Want to play in the next game?',
  joinIn: 'Join in',
  joinTitle: 'Play in the next game',
  inNextGame: 'You play next',
  inLine: 'You are in line',
  watchers: (count: number): string => `${count} watching`,
  watches: 'watches',
  inviteMore: 'Invite somebody',
  inviteDetail:
    'Whoever comes now watches, and can play in the next game. The link stays the same all evening.',
  putAway: 'Take off my start screen',

  otherGame: 'Other game',
  nextGame: 'The next game',
  game: 'Game',
  computers: 'Computers',
  level: 'Level',
  watchThisTime: (names: string, count: number): string =>
    `${names} ${count > 1 ? 'watch' : 'watches'} this time.`,
  watchIfAll: (names: string, count: number): string =>
    `If all say yes, ${names} ${count > 1 ? 'watch' : 'watches'} this time.`,
  beginsWithout: (names: string): string =>
    `Once the others have answered, it begins without ${names}.`,
  startWithout: (names: string): string => `Start without ${names}`,
  propose: 'Propose',
  look: 'Details',
  playAlong: 'Count me in',
  startNow: 'Start now',
  stayOut: 'Not this time',
  waitingFor: (game: string, names: string): string => `${game}: waiting for ${names}.`,
  begins: (game: string): string => `${game} is about to begin.`,
  answers: { yes: 'is in', no: 'not this time', open: 'has not answered' },

  hasGone: (names: string, count: number): string =>
    `${names} ${count > 1 ? 'have' : 'has'} been gone for a while.`,
  goOn: 'Stop waiting',
  goOnQuestion: (names: string): string => `Give up the game for ${names}?`,
  endsIn: (seconds: number): string => `The others have gone. The game ends in ${seconds} s.`,

  react: 'Say something',
  showReactions: 'Show what others say',
};

const de: typeof en = {
  pace: 'Tempo',
  live: (wait) => `Live, wartet ${wait}`,
  replacesClock: 'Die Tage ersetzen die Uhr des Spiels.',
  keepRoom: (most) => `Platz für bis zu ${most}`,
  whoComes: 'Wer kommt noch?',
  openSeats: (count) => `${count} Plätze sind frei`,
  startWith: (count) => (count === 1 ? 'Allein beginnen' : `Mit ${count} Spielern beginnen`),
  startWithComputers: (count) =>
    count === 1 ? 'Mit einem Computer beginnen' : `Mit ${count} Computern beginnen`,
  startsSoon: (name) => `${name} kann mit denen beginnen, die da sind.`,
  scanToJoin: (game) => `Scannen und ${game} spielen`,
  asMiddle: 'Als Tischbildschirm nutzen',
  middleDetail:
    'Ein Tablet oder Fernseher zeigt, was für alle offen liegt, und nimmt keinen Platz.',
  joinAt: 'Mitspielen mit dem Code',

  joinNext: 'Beim nächsten Spiel mitmachen?',
  joinIn: 'Dazukommen',
  joinTitle: 'Das nächste Spiel mitspielen',
  inNextGame: 'Du spielst danach',
  inLine: 'Du kommst noch dran',
  watchers: (count) => `${count} ${count > 1 ? 'schauen' : 'schaut'} zu`,
  watches: 'schaut zu',
  inviteMore: 'Jemanden einladen',
  inviteDetail:
    'Wer jetzt kommt, schaut zu und kann das nächste Spiel mitspielen. Der Link bleibt den ganzen Abend derselbe.',
  putAway: 'Von meiner Startseite nehmen',

  otherGame: 'Anderes Spiel',
  nextGame: 'Das nächste Spiel',
  game: 'Spiel',
  computers: 'Computer',
  level: 'Stufe',
  watchThisTime: (names, count) => `${names} ${count > 1 ? 'schauen' : 'schaut'} diesmal zu.`,
  watchIfAll: (names, count) =>
    `Sagen alle ja, ${count > 1 ? 'schauen' : 'schaut'} ${names} diesmal zu.`,
  beginsWithout: (names) => `Sobald die anderen geantwortet haben, geht es ohne ${names} los.`,
  startWithout: (names) => `Ohne ${names} beginnen`,
  propose: 'Vorschlagen',
  look: 'Ansehen',
  playAlong: 'Bin dabei',
  startNow: 'Jetzt beginnen',
  stayOut: 'Diesmal nicht',
  waitingFor: (game, names) => `${game}: Warten auf ${names}.`,
  begins: (game) => `${game} beginnt gleich.`,
  answers: { yes: 'ist dabei', no: 'diesmal nicht', open: 'noch keine Antwort' },

  hasGone: (names, count) => `${names} ${count > 1 ? 'sind' : 'ist'} seit einer Weile fort.`,
  goOn: 'Nicht mehr warten',
  goOnQuestion: (names) => `Das Spiel für ${names} aufgeben?`,
  endsIn: (seconds) => `Die anderen sind fort. Das Spiel endet in ${seconds} s.`,

  react: 'Etwas sagen',
  showReactions: 'Zeigen, was andere sagen',
};

export const eveningWords = { en, de };
