declare module 'virtual:suit-paths' {
  const paths: Readonly<Record<import('../../machines/core/cards.ts').Suit, string>>;
  export default paths;
}

declare module 'virtual:diagrams' {
  const diagrams: Readonly<Record<string, import('../chart/layout.ts').Chart>>;
  export default diagrams;
}

declare module 'virtual:chart-files' {
  const files: Readonly<Record<string, import('../chart/layout.ts').ChartFiles>>;
  export default files;
}

interface ImportMetaEnv {
  readonly VITE_INSPECTOR_URL?: string;
}
