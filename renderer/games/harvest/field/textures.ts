export { ART_URLS } from './sprites';
