import { Copy, Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { AnyStateMachine } from 'xstate';
import { useChartFiles } from '#charts';
import { Button, ButtonRow, IconButton } from '../ui/Button.tsx';
import { copyText } from '../ui/clipboard.ts';
import { download } from '../ui/download.ts';
import { Note } from '../ui/Fields.tsx';
import { useText } from '../ui/settings.ts';
import styles from './steps.module.css';
import { workbenchWords } from './messages/workbench.ts';

const FORMATS = [
  ['json', 'JSON', 'json'],
  ['mermaid', 'Mermaid', 'mmd'],
  ['svg', 'SVG', 'svg'],
] as const;

/** Stately's editor imports code, not JSON. */
function asCode(json: string): string {
  return `import { createMachine } from 'xstate';\n\nexport const machine = createMachine(${json.trim()});\n`;
}

interface ChartExportProps {
  readonly chart: string;
  readonly machine: AnyStateMachine;
}

export function ChartExport({ chart, machine }: ChartExportProps): ReactNode {
  const words = useText(workbenchWords);
  const [isCopied, setCopied] = useState<boolean>();
  const files = useChartFiles(machine);
  const copy = (text: string): void => setCopied(copyText(text));
  const report = isCopied ? words.copied : words.notCopied;
  return (
    <div className={styles.details}>
      <Button tone="accent" icon={Copy} onClick={() => copy(asCode(files.json))}>
        {words.forEditor}
      </Button>
      {FORMATS.map(([format, name, extension]) => (
        <ButtonRow key={format}>
          <Button icon={Download} onClick={() => download(`${chart}.${extension}`, files[format])}>
            {words.download(name)}
          </Button>
          <IconButton icon={Copy} label={words.copy(name)} onClick={() => copy(files[format])} />
        </ButtonRow>
      ))}
      <output>
        <Note>{isCopied === undefined ? words.editorNote : report}</Note>
      </output>
    </div>
  );
}
