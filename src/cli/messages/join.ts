import { language } from './language.ts';

const en = {
  help: {
    command: 'take a seat at a table on a server',
    link: 'an invitation, or with --new the server’s address',
    name: 'your name at the table',
    bot: 'let a level, a bot module, exec:COMMAND or uci:COMMAND play',
    timeout: 'how many seconds that bot may take over a move (default: no limit)',
    wait: 'if the game has begun, wait for the next one',
    create: 'open a table of this game, and print its invitation',
  },
  notALink: 'That is no invitation. One looks like http://192.168.1.20:4173/#/table/K7MQ2XDP9R.',
  botsDoNotWait: 'A bot plays one game, so --wait is not for --bot.',
  onlyNewTables: '--seats and --option are for a new table, with --new.',
  askName: (usual: string): string => `Your name [${usual}]: `,
  guest: 'Guest',
  invite: (link: string): string => `Send this invitation: ${link}`,
  notKept: (detail: string): string => `The seat cannot be remembered on this computer: ${detail}`,
  waiting: (names: string, open: number): string =>
    `At the table: ${names}. Waiting for ${open === 1 ? 'one more player' : `${open} more players`}.`,
  commands:
    'Also: moves, hint, log, takeback, rematch, next GAME, giveup, save [FILE], exit, help.',
  offline: 'The connection is lost. Trying again…',
  online: 'Connected again.',
  gone: (name: string): string => `${name} is not connected.`,
  back: (name: string): string => `${name} is back.`,
  asks: (question: string): string => `${question} Type yes or no.`,
  watching: (game: string): string => `The others play ${game}. You have a say in the next game.`,
  mayDismiss: (names: string): string =>
    `If ${names} stays away, type dismiss to go on without them.`,
  evening: (scores: string): string => `The evening so far: ${scores}`,
  afterEnd: 'Type rematch, next GAME or save [FILE], or press Enter to go. ',
  nextWhat: (games: string): string => `Type next and one of these: ${games}.`,
  mayWait: 'With --wait you get a seat in the next game.',
  mayStartWithout: 'If the others do not answer, type dismiss to start without them.',
  stayingOut: 'You stay out this time.',
  asked: 'Waiting for the others to answer.',
  declined: 'The proposal was declined or withdrawn.',
  deadline: (seconds: number): string => `The others are waiting. In ${seconds} s you sit out.`,
  cancelled: 'The table was cancelled.',
  seatLost: 'Your seat was given to somebody else.',
  goOn: (link: string): string => `Your seat is kept. Go on with: spieltisch join "${link}"`,
};

const de: typeof en = {
  help: {
    command: 'an einem Tisch auf einem Server Platz nehmen',
    link: 'eine Einladung, mit --new die Adresse des Servers',
    name: 'dein Name am Tisch',
    bot: 'eine Stufe, ein Bot-Modul, exec:BEFEHL oder uci:BEFEHL spielen lassen',
    timeout: 'wie viele Sekunden dieser Bot für einen Zug brauchen darf (Vorgabe: beliebig)',
    wait: 'auf das nächste Spiel warten, falls dieses schon begonnen hat',
    create: 'einen Tisch mit diesem Spiel eröffnen und die Einladung ausgeben',
  },
  notALink:
    'Das ist keine Einladung. So sieht eine aus: http://192.168.1.20:4173/#/table/K7MQ2XDP9R',
  botsDoNotWait: 'Ein Bot spielt ein einziges Spiel, deshalb passt --wait nicht zu --bot.',
  onlyNewTables: '--seats und --option gelten für einen neuen Tisch, mit --new.',
  askName: (usual) => `Dein Name [${usual}]: `,
  guest: 'Gast',
  invite: (link) => `Verschicke diese Einladung: ${link}`,
  notKept: (detail) => `Der Platz lässt sich auf diesem Rechner nicht merken: ${detail}`,
  waiting: (names, open) =>
    `Am Tisch: ${names}. ${open === 1 ? 'Ein Platz ist' : `${open} Plätze sind`} noch frei.`,
  commands:
    'Außerdem: moves, hint, log, takeback, rematch, next SPIEL, giveup, save [DATEI], exit, help.',
  offline: 'Die Verbindung ist unterbrochen. Neuer Versuch läuft …',
  online: 'Wieder verbunden.',
  gone: (name) => `${name} ist nicht verbunden.`,
  back: (name) => `${name} ist wieder da.`,
  asks: (question) => `${question} Antworte mit ja oder nein.`,
  watching: (game) => `Die anderen spielen ${game}. Beim nächsten Spiel redest du mit.`,
  mayDismiss: (names) => `Bleibt ${names} fort, geht es mit dismiss trotzdem weiter.`,
  evening: (scores) => `Der Abend bisher: ${scores}`,
  afterEnd: 'Tippe rematch, next SPIEL oder save [DATEI]. Mit Enter gehst du. ',
  nextWhat: (games) => `Tippe next und eines dieser Spiele: ${games}.`,
  mayWait: 'Mit --wait bekommst du einen Platz im nächsten Spiel.',
  mayStartWithout: 'Antworten die anderen nicht, beginnt es mit dismiss ohne sie.',
  stayingOut: 'Du setzt diesmal aus.',
  asked: 'Jetzt müssen die anderen antworten.',
  declined: 'Die Frage hat sich erledigt.',
  deadline: (seconds) => `Die anderen warten. In ${seconds} s setzt du aus.`,
  cancelled: 'Der Tisch wurde abgesagt.',
  seatLost: 'Dein Platz wurde anders vergeben.',
  goOn: (link) => `Dein Platz bleibt dir. Weiter geht es mit: spieltisch join "${link}"`,
};

export const joinWords = { en, de }[language];
