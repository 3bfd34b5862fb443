import { autumn } from './autumn';
import { board } from './board';
import { boss } from './boss';
import { fair } from './fair';
import { hub } from './hub';
import { spring } from './spring';
import { summer } from './summer';
import { winter } from './winter';

export const TUNES = { hub, spring, summer, autumn, winter, boss, fair, board };

export type TuneName = keyof typeof TUNES;
