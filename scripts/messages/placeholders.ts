import {
  isLiteralElement,
  isPluralElement,
  isPoundElement,
  isSelectElement,
  parse,
  type MessageFormatElement,
} from '@formatjs/icu-messageformat-parser';

/** Every part of a message, those inside its choices too. A malformed message throws. */
export function partsOf(message: string): MessageFormatElement[] {
  const flatten = (parts: MessageFormatElement[]): MessageFormatElement[] =>
    parts.flatMap((part) =>
      isPluralElement(part) || isSelectElement(part)
        ? [part, ...Object.values(part.options).flatMap(({ value }) => flatten(value))]
        : [part],
    );
  return flatten(parse(message, { ignoreTag: true }));
}

export function placeholdersOf(message: string): Set<string> {
  return new Set(
    partsOf(message).flatMap((part) =>
      isLiteralElement(part) || isPoundElement(part) ? [] : [part.value],
    ),
  );
}
