import type { Action, Digit, Handlers } from './actions';
import type { DevicePress } from './devices';
import type { Vector } from './pad-reading';

/** Layers in this scope are heard under any dialog, after everything else. */
export const EVERYWHERE = -1;
export const PAGE = 0;

export interface Layer {
  /** `PAGE`, `EVERYWHERE`, or a dialog's own number. Only the newest dialog's layers are heard. */
  scope: number;
  /** Within a scope, the highest is asked first. */
  order: number;
  handlers: () => Handlers;
}

let layers: Layer[] = [];
let revision = 0;
let holds = 0;

export function addLayer(layer: Layer): () => void {
  layers = [...layers, layer].sort((a, b) => b.scope - a.scope || b.order - a.order);
  revision++;
  return () => {
    layers = layers.filter((other) => other !== layer);
    revision++;
  };
}

/** Changes whenever a screen or dialog comes or goes, so a held key can be kept from crossing. */
export function layersRevision(): number {
  return revision;
}

/** Swallows all actions until the returned function is called. */
export function holdActions(): () => void {
  holds++;
  return () => void holds--;
}

function offer(ask: (handlers: Handlers) => boolean): boolean {
  if (holds > 0) return true;
  const top = layers[0]?.scope;
  return layers.some(
    ({ scope, handlers }) => (scope === top || scope === EVERYWHERE) && ask(handlers()),
  );
}

/** Says whether anything took the action. */
export function dispatch(action: Action): boolean {
  return offer(({ [action]: handler }) => handler !== undefined && handler() !== false);
}

export function dispatchDigit(digit: Digit): boolean {
  return offer((handlers) => handlers.digit !== undefined && handlers.digit(digit) !== false);
}

export function dispatchPress(press: DevicePress): boolean {
  return offer((handlers) => handlers.press !== undefined && handlers.press(press) !== false);
}

export function dispatchTap(point: Vector, seat: number): void {
  offer(({ tap }) => tap !== undefined && tap(point, seat) !== false);
}

/** Every layer hears this, also those under a dialog. */
export function interrupt(): void {
  for (const layer of layers) layer.handlers().interrupt?.();
}
