import type { harvestCalls } from '../../preload/calls/harvest';
import type { HandlerContext, Handlers } from './handler';

export function harvestHandlers(context: HandlerContext): Handlers<keyof typeof harvestCalls> {
  void context;
  return {};
}
