export { Help } from './help';
export { CupRound } from './race/cup-round';
export { goTo } from './router';
export { Screen } from './screen';
export { Statistics } from './statistics';
export { Summary } from './summary';
