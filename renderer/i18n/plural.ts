/** `countEn(2, 'carrot', 'carrots')` is "2 carrots". */
export function countEn(count: number, one: string, other: string): string {
  return `${count} ${count === 1 ? one : other}`;
}

let russianRules: Intl.PluralRules | undefined;

/** Takes the forms that go with 1, 2 and 5: `countRu(22, 'морковка', 'морковки', 'морковок')`. */
export function countRu(count: number, one: string, few: string, many: string): string {
  russianRules ??= new Intl.PluralRules('ru');
  const category = russianRules.select(count);
  const word = category === 'one' ? one : category === 'many' ? many : few;
  return `${String(count).replace('.', ',')} ${word}`;
}
