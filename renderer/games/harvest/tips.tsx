import type { ComponentChildren, VNode } from 'preact';
import type { Lesson } from '../../../core/harvest/lessons';
import { t } from '../../i18n/messages';
import { GIFT_PICTURES, picture } from './pictures';
import './tips.css';

const LESSON_PICTURES = {
  toadstool: 'toadstool',
  beetle: 'beetle',
  crow: 'crow-glide',
  fox: 'fox-run-1',
  fence: 'fence-post',
  pond: 'lily',
  mud: 'mud-bubbles',
  ice: 'ice-glint',
  ...GIFT_PICTURES,
} satisfies Partial<Record<Lesson, string>>;
type Pictured = keyof typeof LESSON_PICTURES;

const isPictured = (lesson: Lesson): lesson is Pictured => lesson in LESSON_PICTURES;
export const LESSONS = Object.keys(LESSON_PICTURES) as Lesson[];

/** A line of a `harvest-tips` list, with one of Harvest's pictures beside it. */
export function Tip({ name, children }: { name: string; children: ComponentChildren }): VNode {
  return (
    <li>
      <img class={name} src={picture(name)} alt="" />
      <span>{children}</span>
    </li>
  );
}

export function LessonTip({ lesson }: { lesson: Lesson }): VNode | null {
  if (!isPictured(lesson)) return null;
  return <Tip name={LESSON_PICTURES[lesson]}>{t(`harvest.lesson.${lesson}`)}</Tip>;
}

export function EndlessTips(): VNode {
  return (
    <ul class="harvest-tips">
      <Tip name="pickup-time">{t('harvest.endlessRules.time')}</Tip>
      <Tip name="carrot">{t('harvest.endlessRules.combo')}</Tip>
      <Tip name="fox-run-1">{t('harvest.endlessRules.danger')}</Tip>
    </ul>
  );
}
