import type { VNode } from 'preact';
import './icon.css';

// prettier-ignore
export type IconName =
  | 'back' | 'book' | 'chart' | 'check' | 'close' | 'copy' | 'edit' | 'export' | 'eye' | 'first'
  | 'folder' | 'fullscreen' | 'help' | 'hint' | 'import' | 'last' | 'lock' | 'muted' | 'next'
  | 'pause' | 'people' | 'play' | 'plus' | 'previous' | 'redo' | 'restart' | 'search' | 'settings'
  | 'snail' | 'sound' | 'trash' | 'trophy' | 'undo' | 'warning'
  | 'globe' | 'home' | 'moon' | 'more' | 'sun';

const URLS = import.meta.glob<string>('../../assets/icons/*.svg', {
  eager: true,
  query: '?inline',
  import: 'default',
});

/** These turn round with the page. */
const POINTING: IconName[] = ['back', 'next', 'previous', 'first', 'last'];

/** Takes the colour and size of the text around it. */
export function Icon({ name }: { name: IconName }): VNode {
  const url = URLS[`../../assets/icons/${name}.svg`];
  const classes = POINTING.includes(name) ? 'icon pointing' : 'icon';
  return <span class={classes} aria-hidden="true" style={{ maskImage: `url("${url}")` }} />;
}
