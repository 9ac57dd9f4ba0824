import { createRequire } from 'node:module';
import { createElement, type ComponentType } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { runnerImport } from 'vite';
import { SUITS, type Suit } from '../../machines/core/cards.ts';
import { required } from '../../machines/core/result.ts';

// Takes the suit signs and court figures out of the card package. It frames the figures, and the app
// draws the rest.

const COURTS = ['J', 'Q', 'K'] as const;
const FIGURE = { width: 164.8, height: 260.8 };
const FIGURE_LAYER = new RegExp(`<use [^>]*width="${FIGURE.width}"[^>]*></use>`, 'g');
const SUIT_SIGN = /viewBox="-600 -600 1200 1200"[^>]*><path d="([^"]+)"/;

const WHOLE_CARD = '-120 -168 240 336';
const FRAME = '<path d="M-82-130H82V130H-82Z" fill="none" stroke="#44F" stroke-width="1.5"/>';
/** Room for the index, in the card's ivory. */
const NOTCHES = [0, 180]
  .map((turn) => `transform="rotate(${turn})"`)
  .map((turn) => `<rect x="-118" y="-150" width="62" height="110" rx="12" fill="#fbf7ea" ${turn}/>`)
  .join('');

/** The package's pure screen colours, and the print colours that replace them. */
const INKS = { '"#44F"': '"#27477f"', '"red"': '"#c0262d"', '"#FC4"': '"#e9b949"' };

type Cards = Record<string, ComponentType>;

let cards: Promise<{ module: Cards }> | undefined;

async function markupOf(suit: Suit, rank: string): Promise<string> {
  const require = createRequire(import.meta.url);
  cards ??= runnerImport<Cards>(require.resolve('@letele/playing-cards/dist/index.esm.js'));
  const name = `${suit}${rank.toLowerCase()}`;
  return renderToStaticMarkup(createElement(required((await cards).module[name], `card ${name}`)));
}

export async function suitPaths(): Promise<Record<string, string>> {
  const paths = SUITS.map(async (suit) => {
    const path = SUIT_SIGN.exec(await markupOf(suit, '2'))?.[1];
    return [suit, required(path, 'a suit sign')] as const;
  });
  return Object.fromEntries(await Promise.all(paths));
}

function figureOf(markup: string): string {
  const definitions = required(/<defs>.*<\/defs>/s.exec(markup), 'definitions')[0];
  const layers = required(markup.match(FIGURE_LAYER), 'a figure').join('');
  const namespaces =
    'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"';
  const parts = [definitions, FRAME, layers, NOTCHES].join('');
  const svg = `<svg ${namespaces} viewBox="${WHOLE_CARD}">${parts}</svg>`;
  return Object.entries(INKS).reduce((text, [from, to]) => text.replaceAll(from, to), svg);
}

export async function courtFigures(): Promise<[name: string, svg: string][]> {
  const figures = SUITS.flatMap((suit) =>
    COURTS.map(async (rank): Promise<[string, string]> => [
      `${rank}${suit}.svg`,
      figureOf(await markupOf(suit, rank)),
    ]),
  );
  return Promise.all(figures);
}
