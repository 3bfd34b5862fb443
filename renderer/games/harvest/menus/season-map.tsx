import type { VNode } from 'preact';
import starFull from '../../../../assets/common/star-full.svg';
import { SEASONS, type Level } from '../../../../core/harvest/layout';
import { LEVELS } from '../../../../core/harvest/levels';
import { countStars, isOpen, recordOn } from '../../../../core/harvest/progress';
import type { Point } from '../../../../core/harvest/units';
import { common } from '../../../i18n/common';
import { Button } from '../../../ui/button';
import { Icon } from '../../../ui/icon';
import { Page } from '../../../ui/page';
import { Stars } from '../../../ui/tokens';
import { PICTURE } from '../field/frame';
import { levelName } from '../format';
import { levelText } from '../level-strings';
import { backdropOf, picture } from '../pictures';
import { t as shared } from '../strings';
import { AssistedMark } from '../assisted-mark';
import type { MenuProps } from '../view';
import { t } from './strings';
import './season-map.css';

const LAND_WIDTH = PICTURE.width / SEASONS.length;
const FIRST_ROW = 228;
const LAST_ROW = 512;
const ROAD_BEND = 0.36;

/** The road winds down through one season and up through the next. */
function placeOf(level: Level): Point {
  const land = SEASONS.indexOf(level.season);
  const neighbours = LEVELS.filter(({ season }) => season === level.season);
  const step = neighbours.indexOf(level);
  const share = step / (neighbours.length - 1);
  return {
    x: (land + (step % 2 === 0 ? 0.3 : 0.72)) * LAND_WIDTH,
    y: FIRST_ROW + (LAST_ROW - FIRST_ROW) * (land % 2 === 0 ? share : 1 - share),
  };
}

function at({ x, y }: Point): Record<string, string> {
  return { left: `${(100 * x) / PICTURE.width}%`, top: `${(100 * y) / PICTURE.height}%` };
}

const STOPS = LEVELS.map(placeOf);

/** A smooth curve through the first `count` stops. At each it runs the way its neighbours lie. */
function road(count: number): string {
  const handle = (index: number, stop: Point, side: number): string => {
    const before = STOPS[index - 1] ?? stop;
    const after = STOPS[index + 1] ?? stop;
    const reach = side * ROAD_BEND;
    return `${stop.x + (after.x - before.x) * reach} ${stop.y + (after.y - before.y) * reach}`;
  };
  return STOPS.slice(0, count)
    .map((stop, index) => {
      const from = STOPS[index - 1];
      const curve = from ? `C${handle(index - 1, from, 1)} ${handle(index, stop, -1)} ` : 'M';
      return `${curve}${stop.x} ${stop.y}`;
    })
    .join('');
}

export function SeasonMap({ progress, go, from }: MenuProps & { from?: Level }): VNode {
  const unfinished = LEVELS.find((level) => !recordOn(progress, level));
  const current = from && isOpen(progress, from) ? from : (unfinished ?? LEVELS[0]);

  function stop(level: Level, index: number): VNode {
    const isLocked = !isOpen(progress, level);
    const stars = countStars(progress, [level]);
    const record = recordOn(progress, level);
    return (
      <li key={level.id} style={at(placeOf(level))}>
        <Button
          look={level === unfinished ? 'primary' : 'plain'}
          main={level === current}
          unavailable={isLocked}
          label={`${levelName(level)}, ${isLocked ? t.locked : common.stars(stars, 3)}`}
          onPress={() => go({ name: 'play', choice: { code: level.id } })}
        >
          {isLocked ? <Icon name="lock" /> : index + 1}
        </Button>
        {record && <Stars count={stars} of={3} />}
        <AssistedMark when={record?.fastest.assisted || record?.unharmed?.assisted} />
        {level === unfinished && <img class="here" src={picture('rabbit-front')} alt="" />}
      </li>
    );
  }

  return (
    <Page
      title={shared.modes.seasons}
      backdrop={backdropOf(current?.season ?? 'spring')}
      onBack={() => go({ name: 'home' })}
    >
      <div class="centred season-map">
        <svg viewBox={`0 0 ${PICTURE.width} ${PICTURE.height}`} aria-hidden="true">
          <image href={picture('map')} {...PICTURE} />
          <path class="verge" d={road(LEVELS.length)} />
          <path class="road" d={road(LEVELS.length)} />
          <path
            class="steps"
            d={road(unfinished ? LEVELS.indexOf(unfinished) + 1 : LEVELS.length)}
          />
        </svg>
        {SEASONS.map((season, land) => {
          const levels = LEVELS.filter((level) => level.season === season);
          return (
            <h2 key={season} style={at({ x: (land + 0.5) * LAND_WIDTH, y: 0 })}>
              {levelText.seasons[season]}
              <img src={starFull} alt="" />
              <span class="soft">{`${countStars(progress, levels)} / ${3 * levels.length}`}</span>
            </h2>
          );
        })}
        <ol>{LEVELS.map(stop)}</ol>
      </div>
    </Page>
  );
}
