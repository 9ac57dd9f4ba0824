export { startApp } from '../app/startApp.tsx';
