import type { ReactElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { language } from '../../messages/language.ts';
import { tournamentWords as words } from '../../messages/tournament.ts';
import { summaryOf, type Results } from '../results.ts';
import { ForfeitList, GameList } from './Lists.tsx';
import styles from './page.css?inline';
import { Plot } from './Plot.tsx';
import { CrossTable, Standings } from './Tables.tsx';

/** It holds what bots have printed, so nothing in it may run or load. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

function Page({ results }: { readonly results: Results }): ReactElement {
  const title = words.title(results.title);
  return (
    <html lang={language}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta httpEquiv="Content-Security-Policy" content={POLICY} />
        <title>{title}</title>
        <style>{styles}</style>
      </head>
      <body>
        <header>
          <h1>{title}</h1>
          <p>{summaryOf(results).join(' ')}</p>
        </header>
        <main>
          <h2>{words.ratings}</h2>
          <Plot results={results} />
          <h2>{words.standings}</h2>
          <Standings results={results} />
          <p className="note">{words.method(results.seats, results.timeoutSeconds)}</p>
          <h2>{words.whoBeatWhom}</h2>
          <p className="note">{words.crossLegend}</p>
          <CrossTable results={results} />
          <ForfeitList results={results} />
          <GameList results={results} />
        </main>
      </body>
    </html>
  );
}

/** One file with no script, to be opened, printed or sent around. */
export function pageOf(results: Results): string {
  return `<!doctype html>${renderToStaticMarkup(<Page results={results} />)}\n`;
}
