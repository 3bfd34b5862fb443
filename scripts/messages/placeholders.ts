import {
  isLiteralElement,
  isPluralElement,
  isPoundElement,
  isSelectElement,
  parse,
  type MessageFormatElement,
} from '@formatjs/icu-messageformat-parser';

/** These parts, and those inside their choices. */
export function flatten(parts: MessageFormatElement[]): MessageFormatElement[] {
  return parts.flatMap((part) =>
    isPluralElement(part) || isSelectElement(part)
      ? [part, ...Object.values(part.options).flatMap(({ value }) => flatten(value))]
      : [part],
  );
}

/** Every part of a message, those inside its choices too. A malformed message throws. */
export function partsOf(message: string): MessageFormatElement[] {
  return flatten(parse(message, { ignoreTag: true }));
}

export function placeholdersOf(message: string): Set<string> {
  return new Set(
    partsOf(message).flatMap((part) =>
      isLiteralElement(part) || isPoundElement(part) ? [] : [part.value],
    ),
  );
}
