const en = {
  tellMe: 'Tell me when it is my turn',
  offer: 'Get a message at your turn?',
  accept: 'Tell me',
  isOn: 'This device gets a message when something waits for you here.',
  cannot: {
    insecure:
      'This device cannot be told of your turn, because browsers allow that only at an https address.',
    notInstalled:
      'To be told of your turn, add Spieltisch to the home screen, and move your seat there with the private link.',
    unsupported: 'This browser cannot tell you of your turn, because it has no push messages.',
    blocked: 'You cannot be told of your turn until the browser allows this site to notify you.',
    noService:
      'The browser got no answer from its push service. That may be switched off, as in a private window.',
    otherService: 'This browser uses a push service that the server does not send to.',
    noServer: 'The server did not take that. Try again shortly.',
  },
};

const de: typeof en = {
  tellMe: 'Melden, wenn ich dran bin',
  offer: 'Nachricht, wenn du dran bist?',
  accept: 'Ja, gern',
  isOn: 'Dieses Gerät bekommt eine Nachricht, wenn hier etwas auf dich wartet.',
  cannot: {
    insecure:
      'Dieses Gerät kann deinen Zug nicht melden, weil Browser das nur bei einer https-Adresse erlauben.',
    notInstalled:
      'Damit dein Zug gemeldet wird, lege Spieltisch auf den Home-Bildschirm und hole deinen Platz mit dem privaten Link dorthin.',
    unsupported:
      'Dieser Browser kann deinen Zug nicht melden, weil er keine Push-Nachrichten kennt.',
    blocked: 'Dein Zug wird erst gemeldet, wenn der Browser dieser Seite Mitteilungen erlaubt.',
    noService:
      'Der Browser hat von seinem Push-Dienst keine Antwort. Vielleicht ist der abgeschaltet, etwa im privaten Fenster.',
    otherService: 'Dieser Browser nutzt einen Push-Dienst, an den der Server nicht sendet.',
    noServer: 'Der Server hat das nicht angenommen. Versuch es gleich noch einmal.',
  },
};

export const pushWords = { en, de };
