import type { VNode } from 'preact';
import starEmpty from '../../../../assets/common/star-empty.svg';
import starFull from '../../../../assets/common/star-full.svg';
import type { Level } from '../../../../core/harvest/layout';
import type { Stars } from '../../../../core/harvest/progress';
import { t } from './strings';

/** A level's three stars, each with what it is for. */
export function StarGoals({ level, stars }: { level: Level; stars: Stars }): VNode {
  return (
    <ul class="star-goals">
      {[t.goals.finish, t.goals.unharmed, t.goals.par(level.par)].map((goal, index) => (
        <li key={goal} class={stars[index] ? 'earned' : undefined} style={{ '--order': index }}>
          <img
            src={stars[index] ? starFull : starEmpty}
            alt={stars[index] ? t.earned : t.notEarned}
          />
          {goal}
        </li>
      ))}
    </ul>
  );
}
