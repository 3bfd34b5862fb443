import type { VNode } from 'preact';
import './icon.css';

// prettier-ignore
export type IconName =
  | 'back' | 'book' | 'calendar' | 'chart' | 'check' | 'close' | 'copy' | 'edit' | 'export' | 'eye'
  | 'first' | 'folder' | 'fullscreen' | 'help' | 'hint' | 'import' | 'infinity' | 'info' | 'last'
  | 'lock' | 'map' | 'muted' | 'next' | 'pause' | 'people' | 'play' | 'plus' | 'previous' | 'puzzle'
  | 'redo' | 'restart' | 'search' | 'settings' | 'sound' | 'trash' | 'trophy' | 'undo' | 'warning'
  | 'snail';

const URLS = import.meta.glob<string>('../../assets/icons/*.svg', {
  eager: true,
  query: '?inline',
  import: 'default',
});

/** Takes the colour and size of the text around it. */
export function Icon({ name }: { name: IconName }): VNode {
  const url = URLS[`../../assets/icons/${name}.svg`];
  return <span class="icon" aria-hidden="true" style={{ maskImage: `url("${url}")` }} />;
}
