export { startApp } from '../app/startApp.tsx';
export type { Listing } from '../catalog/list.ts';
