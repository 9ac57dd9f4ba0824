import type { Model } from '../../machines/core/paths.ts';
import { moduleOf } from './list.ts';

const models = import.meta.glob<Model>('./*/model.ts', { import: 'model' });

export function loadModel(id: string): Promise<Model> {
  return moduleOf(models, id)();
}
