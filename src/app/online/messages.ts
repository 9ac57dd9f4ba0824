const en = {
  staticHost: 'This site only serves the app, so playing across devices needs a Spieltisch server.',
  allowHints: 'Allow hints',

  code: 'Code',
  open: 'Open',
  whereIsTheCode: 'Whoever invites you sees it beside their QR code. You can paste their link too.',
  badCode: 'A code has ten letters and digits, with no vowel, no 0 and no 1.',
  noTable: 'No table here',
  cannotRun: 'The server cannot run this game',
  missing: 'The server does not know this table',
  missingDetail:
    'It may have expired, or the server was started with other data. This device keeps your seat in case the table comes back.',
  cancelled: 'The invitation was cancelled.',
  noSeat: 'This device has no seat at the table.',
  seatFreed: 'Whoever set up the table has freed your seat.',
  connecting: 'Connecting…',
  keepsTrying: 'The server does not answer yet. This page keeps trying.',
  reconnecting: 'Reconnecting…',
  moveWaits: 'Reconnecting. Your move will be sent.',

  invites: (names: string, count: number, game: string): string =>
    `${names} ${count > 1 ? 'invite' : 'invites'} you to ${game}`,
  invited: (game: string): string => `You are invited to ${game}`,
  yourName: 'Your name',
  join: 'Join',

  waitingFor: (count: number): string =>
    count === 1 ? 'Waiting for one player' : `Waiting for ${count} players`,
  qrCode: 'QR code of the link',
  invitationLink: 'Invitation link',
  copyLink: 'Copy link',
  copied: 'Copied',
  copyByHand: 'The browser did not allow copying. Select the link and copy it yourself.',
  copiedInstead: 'The browser did not allow sharing, so the link was copied.',
  share: 'Share',
  shareText: (game: string): string => `Play ${game} with me`,
  loopback:
    'Only this computer can reach the server. To let in the devices on your network, stop it and start it with',
  tableStays: 'This table stays, and its link then appears here.',
  openSeat: 'Open',
  waitForGuest: 'For a guest',
  freeSeat: (name: string): string => `Free the seat of ${name}`,
  presence: {
    open: '',
    computer: 'computer',
    here: 'this device',
    connected: 'connected',
    away: 'offline',
  },
  cancelTable: 'Cancel the table',
  cancelQuestion: 'Cancel the table for everyone?',
  leave: 'Leave the table',
  leaveQuestion: 'Give up your seat?',
  resign: 'Resign',
  resignQuestion: 'Resign the game?',

  table: 'At the table',
  watching: 'Watching',
  moveSeat: 'Continue on another device',
  privateLink: 'Private link to your seat',
  keepPrivate: 'This is no invitation. Whoever opens it plays as you and sees your cards.',
  otherSeat: 'This device already has a seat here',
  otherSeatDetail:
    'The link is for another seat at the same table. A device holds only one of the two.',
  badLink: 'This link holds no seat',
  badLinkDetail: 'A part of it may be missing. Copy it again, to its very end.',
  badLinkSeatStays: 'A part of it may be missing. This device keeps the seat that it has.',
  unstored: 'Keep this link',
  unstoredDetail:
    'This browser cannot store your seat: its storage is full or switched off. Once you close the tab, only this link leads back.',
  keepSeat: 'Keep my seat',
  switchSeat: 'Take the link’s seat',
  youSitOut: (seconds: number): string => `Decide within ${seconds} s, or you sit out.`,
  sitsOut: (names: string, count: number, seconds: number): string =>
    `In ${seconds} s, ${names} ${count > 1 ? 'sit' : 'sits'} out.`,

  question: 'A question for you',
  asked: {
    takeback: (names: string): string => `Takeback: waiting for ${names}.`,
    move: (names: string): string => `Waiting for ${names} to agree.`,
  },
  backToTable: 'To the table',
  off: {
    takeback: 'The move stands.',
    move: 'The move is not made.',
    rematch: 'No rematch for now.',
    next: 'That game is off for now.',
  },
  ready: (name: string, next: string): string => `${next}: ${name} is ready.`,
  accept: 'Accept',
  decline: 'Decline',
  withdraw: 'Withdraw',
  noTakeback: 'You can ask to take back a move of your own, and only twice in ten moves.',
};

const de: typeof en = {
  staticHost:
    'Diese Seite liefert nur die App, und für mehrere Geräte braucht es einen Spieltisch-Server.',
  allowHints: 'Tipps erlauben',

  code: 'Code',
  open: 'Öffnen',
  whereIsTheCode:
    'Wer dich einlädt, sieht ihn neben dem QR-Code. Du kannst auch den Link einfügen.',
  badCode: 'Ein Code hat zehn Buchstaben und Ziffern, ohne Vokale, 0 und 1.',
  noTable: 'Hier ist kein Tisch',
  cannotRun: 'Der Server kann dieses Spiel nicht ausführen',
  missing: 'Der Server kennt diesen Tisch nicht',
  missingDetail:
    'Vielleicht ist er abgelaufen, oder der Server wurde mit anderen Daten gestartet. Dieses Gerät behält deinen Platz, falls der Tisch zurückkommt.',
  cancelled: 'Die Einladung wurde zurückgezogen.',
  noSeat: 'Dieses Gerät hat keinen Platz am Tisch.',
  seatFreed: 'Dein Platz wurde wieder frei gemacht.',
  connecting: 'Verbinde\u00a0…',
  keepsTrying: 'Der Server antwortet noch nicht. Die Seite versucht es weiter.',
  reconnecting: 'Verbinde neu\u00a0…',
  moveWaits: 'Verbinde neu. Dein Zug wird gesendet.',

  invites: (names, count, game) => `${names} ${count > 1 ? 'laden' : 'lädt'} dich zu ${game} ein`,
  invited: (game) => `Du bist zu ${game} eingeladen`,
  yourName: 'Dein Name',
  join: 'Mitspielen',

  waitingFor: (count) =>
    count === 1 ? 'Noch ein Platz ist frei' : `Noch ${count} Plätze sind frei`,
  qrCode: 'QR-Code des Links',
  invitationLink: 'Einladungslink',
  copyLink: 'Link kopieren',
  copied: 'Kopiert',
  copyByHand:
    'Der Browser hat das Kopieren nicht erlaubt. Markiere den Link und kopiere ihn selbst.',
  copiedInstead: 'Der Browser hat das Teilen nicht erlaubt, deshalb wurde der Link kopiert.',
  share: 'Teilen',
  shareText: (game) => `Spiel mit mir ${game}`,
  loopback:
    'Nur dieser Computer erreicht den Server. Damit die Geräte in deinem Netz mitspielen können, beende ihn und starte ihn mit',
  tableStays: 'Der Tisch bleibt, und sein Link erscheint dann hier.',
  openSeat: 'Frei',
  waitForGuest: 'Für einen Gast',
  freeSeat: (name) => `Platz von ${name} frei machen`,
  presence: {
    open: '',
    computer: 'Computer',
    here: 'dieses Gerät',
    connected: 'verbunden',
    away: 'offline',
  },
  cancelTable: 'Tisch auflösen',
  cancelQuestion: 'Den Tisch für alle auflösen?',
  leave: 'Tisch verlassen',
  leaveQuestion: 'Deinen Platz aufgeben?',
  resign: 'Aufgeben',
  resignQuestion: 'Das Spiel aufgeben?',

  table: 'Am Tisch',
  watching: 'Du schaust zu',
  moveSeat: 'Auf anderem Gerät weiterspielen',
  privateLink: 'Privater Link zu deinem Platz',
  keepPrivate:
    'Das ist keine Einladung. Wer den Link öffnet, spielt als du und sieht deine Karten.',
  otherSeat: 'Dieses Gerät hat hier schon einen Platz',
  otherSeatDetail:
    'Der Link gehört zu einem anderen Platz am selben Tisch. Ein Gerät hält nur einen der beiden.',
  badLink: 'Zu diesem Link gehört kein Platz',
  badLinkDetail: 'Vielleicht fehlt ein Stück. Kopiere ihn noch einmal bis ganz zum Ende.',
  badLinkSeatStays: 'Vielleicht fehlt ein Stück. Dieses Gerät behält seinen Platz.',
  unstored: 'Heb diesen Link auf',
  unstoredDetail:
    'Der Browser kann deinen Platz nicht speichern: Sein Speicher ist voll oder gesperrt. Wenn du den Tab schließt, führt nur dieser Link zurück.',
  keepSeat: 'Meinen Platz behalten',
  switchSeat: 'Platz des Links nehmen',
  youSitOut: (seconds) => `Noch ${seconds} s, dann setzt du aus.`,
  sitsOut: (names, count, seconds) =>
    `In ${seconds} s ${count > 1 ? 'setzen' : 'setzt'} ${names} aus.`,

  question: 'Eine Frage an dich',
  asked: {
    move: (names) => `Es fehlt noch das Ja von ${names}.`,
    takeback: (names) => `Rücknahme: Warten auf ${names}.`,
  },
  backToTable: 'Zum Tisch',
  off: {
    move: 'Der Zug wird nicht gemacht.',
    takeback: 'Der Zug bleibt.',
    rematch: 'Vorerst keine Revanche.',
    next: 'Aus dem Spiel wird vorerst nichts.',
  },
  ready: (name, next) => `${next}: ${name} ist bereit.`,
  accept: 'Annehmen',
  decline: 'Ablehnen',
  withdraw: 'Zurückziehen',
  noTakeback: 'Du kannst nur eigene Züge zurückerbitten, und nur zweimal in zehn Zügen.',
};

export const onlineWords = { en, de };
