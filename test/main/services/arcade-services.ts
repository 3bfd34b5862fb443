import { createAwards } from '../../../main/services/awards';
import { openCups } from '../../../main/services/cup';
import { createHarvest } from '../../../main/services/harvest';
import { createRps } from '../../../main/services/rps';
import { createTictactoe } from '../../../main/services/tictactoe';
import { temporaryServices } from './temporary-services';

/** The services of all three games, the cup and the awards, opened as the app opens them. */
export function arcadeServices(folder?: string) {
  const services = temporaryServices(folder);
  return {
    services,
    harvest: createHarvest(services),
    rps: createRps(services),
    tictactoe: createTictactoe(services),
    cups: openCups(services),
    awards: createAwards(services),
  };
}
