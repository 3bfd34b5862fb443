import type { VNode } from 'preact';
import './icon.css';

// prettier-ignore
export type IconName =
  | 'back' | 'book' | 'chart' | 'check' | 'close' | 'copy' | 'edit' | 'export' | 'eye' | 'first'
  | 'folder' | 'fullscreen' | 'help' | 'hint' | 'import' | 'last' | 'lock' | 'muted' | 'next'
  | 'pause' | 'people' | 'play' | 'plus' | 'previous' | 'redo' | 'restart' | 'search' | 'settings'
  | 'snail' | 'sound' | 'trash' | 'trophy' | 'undo' | 'warning'
  | 'home' | 'moon' | 'more' | 'sun';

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
