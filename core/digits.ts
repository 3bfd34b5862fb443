/** The zeros of the Arabic, Persian, Devanagari and full-width digits. */
const ZEROS = [0x0660, 0x06f0, 0x0966, 0xff10];

/** The text with 0 to 9 for the digits that other keyboards type. */
export function withWesternDigits(text: string): string {
  return text.replace(/\p{Nd}/gu, (digit) => {
    const values = ZEROS.map((zero) => digit.charCodeAt(0) - zero);
    return String(values.find((value) => value >= 0 && value <= 9) ?? digit);
  });
}
