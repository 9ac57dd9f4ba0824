export { advisor } from '../../../machines/kartentreppe/advisor.ts';
