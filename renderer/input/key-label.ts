import { signal } from '@preact/signals';

interface LayoutNavigator {
  keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

const layout = signal<ReadonlyMap<string, string> | undefined>(undefined);
let isAsked = false;

const UNLETTERED: Partial<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowLeft: '←',
  ArrowDown: '↓',
  ArrowRight: '→',
  Comma: ',',
  Period: '.',
  Slash: '/',
  Semicolon: ';',
  Quote: "'",
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Minus: '-',
  Equal: '=',
};

function askForLayout(): void {
  isAsked = true;
  (navigator as LayoutNavigator).keyboard?.getLayoutMap().then(
    (map) => (layout.value = map),
    // The American labels below will do.
    () => undefined,
  );
}

/** What is printed on a physical key: `KeyW` is W, and Z on a French keyboard. */
export function keyLabel(code: string): string {
  if (!isAsked) askForLayout();
  return (
    layout.value?.get(code)?.toUpperCase() ?? UNLETTERED[code] ?? code.replace(/^(Key|Numpad)/, '')
  );
}

/** A shortcut as it is typed here: a letter that lies on one of the moving keys needs Shift. */
export function shortcutLabel(key: string, moveCodes: readonly string[]): string {
  return moveCodes.some((code) => keyLabel(code) === key) ? `Shift+${key}` : key;
}
