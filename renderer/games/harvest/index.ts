export { Help } from './help';
export { Screen } from './screen';
export { Statistics } from './statistics';
