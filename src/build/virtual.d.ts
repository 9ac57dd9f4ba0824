declare module 'virtual:suit-paths' {
  const paths: Readonly<Record<import('../../machines/core/cards.ts').Suit, string>>;
  export default paths;
}

declare module 'virtual:diagrams' {
  const diagrams: Readonly<Record<string, import('../chart/layout.ts').Layout>>;
  export default diagrams;
}

interface ImportMetaEnv {
  readonly VITE_INSPECTOR_URL?: string;
}
