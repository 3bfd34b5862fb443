import type { Attack, Outcome } from '../../../../core/rps/attacks';
import type { Pattern, Shift } from '../../../../core/rps/habits';
import { countEn, countRu } from '../../../i18n/plural';
import { translations } from '../../../i18n/translations';

interface Phrases {
  after: Record<Outcome, string>;
  afterHolding: (outcome: Outcome, held: Attack) => string;
  chose: (attack: Attack) => string;
  shifted: Record<Shift, string>;
  replied: Record<Shift, string>;
}

/** Gives the pattern as a clause in lower case. */
function clause(pattern: Pattern, say: Phrases): string {
  switch (pattern.kind) {
    case 'favourite':
      return say.chose(pattern.attack);
    case 'shift':
      return say.shifted[pattern.shift];
    case 'reply':
      return say.replied[pattern.shift];
    case 'shift-after':
      return `${say.after[pattern.outcome]} ${say.shifted[pattern.shift]}`;
    case 'attack-after':
      return `${say.afterHolding(pattern.outcome, pattern.held)} ${say.chose(pattern.attack)}`;
  }
}

const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const AFTER_EN = { win: 'after winning', draw: 'after drawing', loss: 'after losing' };
const EN: Phrases = {
  after: AFTER_EN,
  afterHolding: (outcome, held) => `${AFTER_EN[outcome]} with ${capital(held)}`,
  chose: (attack) => `you chose ${capital(attack)}`,
  shifted: {
    same: 'you repeated your attack',
    counter: 'you switched to what beats your last attack',
    victim: 'you switched to what loses to your last attack',
  },
  replied: {
    same: 'you copied your opponent’s last attack',
    counter: 'you chose what beats your opponent’s last attack',
    victim: 'you chose what loses to your opponent’s last attack',
  },
};

const AFTER_RU = { win: 'после победы', draw: 'после ничьей', loss: 'после поражения' };
const HAVING_RU = { win: 'выиграв', draw: 'сыграв вничью', loss: 'проиграв' };
const WITH_RU = { paper: 'с бумагой', stone: 'с камнем', scissors: 'с ножницами' };
const OBJECT_RU = { paper: 'бумагу', stone: 'камень', scissors: 'ножницы' };
const RU: Phrases = {
  after: AFTER_RU,
  afterHolding: (outcome, held) => `${HAVING_RU[outcome]} ${WITH_RU[held]},`,
  chose: (attack) => `вы выбрали ${OBJECT_RU[attack]}`,
  shifted: {
    same: 'вы повторили свой ход',
    counter: 'вы выбрали то, что бьёт ваш прошлый ход,',
    victim: 'вы выбрали то, что проигрывает вашему прошлому ходу,',
  },
  replied: {
    same: 'вы повторили прошлый ход соперника',
    counter: 'вы выбрали то, что бьёт прошлый ход соперника,',
    victim: 'вы выбрали то, что проигрывает прошлому ходу соперника,',
  },
};

export const h = translations({
  en: {
    title: 'Your habits',
    sentence: (pattern: Pattern, times: number, chances: number, isRare: boolean) =>
      `${capital(clause(pattern, EN))} ${isRare && times > 0 ? 'just ' : ''}${countEn(times, 'time', 'times')} in ${chances}.`,
    byChance: (times: number) => `Chance would give about ${times}.`,
    none: (throws: number) =>
      `No habit stands out from chance in ${countEn(throws, 'throw', 'throws')}.`,
    attacks: 'Your attacks',
    next: 'Your next attack',
    after: { win: 'After a win', draw: 'After a draw', loss: 'After a loss' },
    shifts: { same: 'The same', counter: 'Stronger', victim: 'Weaker' },
    key: '“Stronger” beats your previous attack; “weaker” loses to it.',
  },
  ru: {
    title: 'Ваши привычки',
    sentence: (pattern, times, chances, isRare) =>
      `${capital(clause(pattern, RU))} ${isRare && times > 0 ? 'всего ' : ''}${countRu(times, 'раз', 'раза', 'раз')} из ${chances}.`,
    byChance: (times) => `При игре наугад было бы около ${times}.`,
    none: (throws) =>
      `За ${countRu(throws, 'ход', 'хода', 'ходов')} не видно привычек, которые не объяснить случайностью.`,
    attacks: 'Ваши ходы',
    next: 'Следующий ход',
    after: { win: 'После победы', draw: 'После ничьей', loss: 'После поражения' },
    shifts: { same: 'Тот же', counter: 'Сильнее', victim: 'Слабее' },
    key: '«Сильнее» бьёт ваш прошлый ход, «слабее» проигрывает ему.',
  },
});
