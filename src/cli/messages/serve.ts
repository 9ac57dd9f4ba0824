import { language } from './language.ts';

export const USUAL_PORT = 4173;
export const LOG_LEVELS = ['info', 'warn', 'error', 'silent'];

const en = {
  help: {
    command: 'serve the app and its tables, and print the address (the default)',
    port: `the port; 0 takes any free one (default: ${USUAL_PORT})`,
    host: 'the address to listen on (default: this computer only)',
    share: 'listen on the local network, for play across devices',
    publicUrl: 'the address of a proxy or tunnel in front of this server',
    data: 'the folder for the tables’ database (default: your data folder)',
    database: 'keep the tables in PostgreSQL (default: DATABASE_URL)',
    trustProxy: 'take each client’s address from X-Forwarded-For, behind n proxies (default: 1)',
    pushService: 'for tests: send push messages only to this stand-in on 127.0.0.1',
    publicMetrics: 'open /metrics to all (default: this computer only)',
    noRateLimit: 'lift the limits on rates and connections, for benchmarks',
    logLevel: `${LOG_LEVELS.join(', ')} (default: info, or warn at a terminal)`,
    watch: 'rebuild a loaded game when its files change, and reload its pages',
  },
  running: (address: string): string => `Spieltisch is running at ${address}`,
  shared: (address: string): string => `Other devices reach it at ${address}`,
  also: (addresses: string): string => `If that does not open, try ${addresses}`,
  howToShare: 'For play across devices, start it with --share.',
  noNetwork: 'No other device can reach it: it is not listening on any network.',
  stop: 'Press Ctrl-C to stop.',
  movedOn: (port: number): string =>
    `Port ${port} is taken, so another is used. A browser keeps saved games per address.`,
  taken: (port: number): string => `Port ${port} is taken. Choose another with --port.`,
  failed: (address: string, detail: string): string => `Cannot listen on ${address}: ${detail}`,
  oneStore: 'Give either --data or --database, not both.',
  notPostgres: '--database and DATABASE_URL must begin with postgres://.',
  notOnLoopback: '--push-service must be an address such as http://127.0.0.1:9000.',
  notAUrl: '--public-url must begin with https:// or http://.',
  notALevel: `--log-level must be one of ${LOG_LEVELS.join(', ')}.`,
  noDatabase: (name: string, detail: string): string =>
    `Cannot open the database (${name}): ${detail}`,
  newerSchema: (version: number): string =>
    `The database has schema ${version} and needs a newer version of Spieltisch. It was left as it is.`,
};

const de: typeof en = {
  help: {
    command: 'die App und ihre Tische bereitstellen und die Adresse ausgeben (Vorgabe)',
    port: `der Port; 0 nimmt irgendeinen freien (Vorgabe: ${USUAL_PORT})`,
    host: 'die Adresse des Servers (Vorgabe: nur dieser Rechner)',
    share: 'im lokalen Netz erreichbar sein, für Spiele auf mehreren Geräten',
    publicUrl: 'die Adresse eines Proxys oder Tunnels vor diesem Server',
    data: 'der Ordner für die Datenbank der Tische (Vorgabe: dein Datenordner)',
    database: 'die Tische in PostgreSQL speichern (Vorgabe: DATABASE_URL)',
    trustProxy: 'die Adresse jedes Clients aus X-Forwarded-For lesen, hinter n Proxys (Vorgabe: 1)',
    pushService: 'für Tests: Push-Nachrichten nur an diesen Ersatz auf 127.0.0.1 senden',
    publicMetrics: '/metrics für alle öffnen (Vorgabe: nur dieser Rechner)',
    noRateLimit: 'die Grenzen für Anfragen und Verbindungen aufheben, für Messungen',
    logLevel: `${LOG_LEVELS.join(', ')} (Vorgabe: info, im Terminal warn)`,
    watch:
      'jede Änderung an den Dateien eines geladenen Spiels übernehmen und die Seiten neu laden',
  },
  running: (address) => `Spieltisch läuft unter ${address}`,
  shared: (address) => `Andere Geräte erreichen es unter ${address}`,
  also: (addresses) => `Falls das nicht klappt, versuche ${addresses}`,
  howToShare: 'Für Spiele auf mehreren Geräten starte es mit --share.',
  noNetwork: 'Kein anderes Gerät erreicht es: Es ist in keinem Netz erreichbar.',
  stop: 'Beenden mit Strg+C.',
  movedOn: (port) =>
    `Port ${port} ist belegt, daher wird ein anderer verwendet. Der Browser speichert Spiele je Adresse.`,
  taken: (port) => `Port ${port} ist belegt. Wähle mit --port einen anderen.`,
  failed: (address, detail) => `${address} lässt sich nicht öffnen: ${detail}`,
  oneStore: 'Gib entweder --data oder --database an, nicht beides.',
  notPostgres: '--database und DATABASE_URL müssen mit postgres:// beginnen.',
  notOnLoopback: '--push-service muss eine Adresse wie http://127.0.0.1:9000 sein.',
  notAUrl: '--public-url muss mit https:// oder http:// beginnen.',
  notALevel: `--log-level muss eines von ${LOG_LEVELS.join(', ')} sein.`,
  noDatabase: (name, detail) => `Die Datenbank (${name}) lässt sich nicht öffnen: ${detail}`,
  newerSchema: (version) =>
    `Die Datenbank hat Schema ${version} und braucht eine neuere Version von Spieltisch. Sie bleibt unverändert.`,
};

export const serveWords = { en, de }[language];
