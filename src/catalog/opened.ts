import { toSave, type Match } from '../../machines/core/match.ts';
import { detailsOf, type Details, type Save } from '../../machines/core/save.ts';

export interface Opened extends Details, Pick<Save, 'fault'> {
  readonly match: Match;
}

export function saveOf(opened: Opened, since = 0): Save {
  return { ...toSave(opened.match, since), ...detailsOf(opened), fault: opened.fault };
}
