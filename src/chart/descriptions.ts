import type { StateOutline } from '../../machines/core/outline.ts';
import type { Language } from '../text/language.ts';

// A chart's own descriptions are English. The German ones lie in `messages/de`, by chart and state.

const german = import.meta.glob<Readonly<Record<string, string>>>('./messages/de/*.ts', {
  import: 'descriptions',
  eager: true,
});

export function describe(
  chart: string,
  { id, description }: Pick<StateOutline, 'id' | 'description'>,
  language: Language,
): string {
  return (language === 'de' ? german[`./messages/de/${chart}.ts`]?.[id] : undefined) ?? description;
}
