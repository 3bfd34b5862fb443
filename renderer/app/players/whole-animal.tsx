import type { VNode } from 'preact';
import { hatOf } from '../hats';
import { Hatted } from '../hatted';
import type { PlayerProps } from '../player';
import { animalUrl } from './animal';

interface WholeAnimalProps extends PlayerProps {
  pose: 'cheer' | 'front';
  class?: string;
}

/** A player's animal from head to foot, in their hat. */
export function WholeAnimal({ player, pose, class: extra }: WholeAnimalProps): VNode {
  const { avatar, name } = player;
  const url = animalUrl(avatar, pose);
  return <Hatted class={extra} url={url} avatar={avatar} pose={pose} hat={hatOf(name)} />;
}
