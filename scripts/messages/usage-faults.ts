import ts from 'typescript';
import type { Catalogue } from './catalogue-faults';
import { placeholdersOf } from './placeholders';

const literally = (text: string): string => text.replace(/\W/g, '\\$&');

/** The keys that an expression can be. A template counts if it starts like a key. */
function keysOf(node: ts.Node, english: Catalogue): string[] {
  if (ts.isStringLiteralLike(node)) return Object.hasOwn(english, node.text) ? [node.text] : [];
  if (ts.isConditionalExpression(node)) {
    return [...keysOf(node.whenTrue, english), ...keysOf(node.whenFalse, english)];
  }
  if (!ts.isTemplateExpression(node) || !/^\w+\./.test(node.head.text)) return [];
  const fixed = [node.head, ...node.templateSpans.map(({ literal }) => literal)];
  const pattern = new RegExp(`^${fixed.map(({ text }) => literally(text)).join('[^.]+')}$`);
  return Object.keys(english).filter((key) => pattern.test(key));
}

/** The names that a call gives values for; nothing where that shows only at run time. */
function namesGiven(values?: ts.Expression): string[] | undefined {
  if (!values) return [];
  if (!ts.isObjectLiteralExpression(values) || values.properties.some(ts.isSpreadAssignment)) {
    return undefined;
  }
  return values.properties.map(({ name }) => name?.getText() ?? '');
}

function callFaults(call: ts.CallExpression, english: Catalogue): string[] {
  const [key, values] = call.arguments;
  const given = namesGiven(values);
  if (call.expression.getText() !== 't' || !key || !given) return [];
  const source = call.getSourceFile();
  const line = source.getLineAndCharacterOfPosition(call.getStart()).line + 1;
  return keysOf(key, english).flatMap((name) =>
    [...placeholdersOf(english[name] ?? '')]
      .filter((placeholder) => !given.includes(placeholder))
      .map((placeholder) => `${source.fileName}:${line}: ${name} needs {${placeholder}}`),
  );
}

/** Messages that no code names, and calls that leave a placeholder empty. `tsc` finds unknown keys. */
export function usageFaults(sources: Record<string, string>, english: Catalogue): string[] {
  const unused = new Set(Object.keys(english));
  const faults: string[] = [];
  function visit(node: ts.Node): void {
    for (const key of keysOf(node, english)) unused.delete(key);
    if (ts.isCallExpression(node)) faults.push(...callFaults(node, english));
    ts.forEachChild(node, visit);
  }
  for (const [file, text] of Object.entries(sources)) {
    visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true));
  }
  return [...faults, ...[...unused].map((key) => `en.json: ${key} is not used`)];
}

/** Translators' notes that no message is left for. In a note's key, `*` stands for anything. */
export function noteFaults(notes: Record<string, string>, english: Catalogue): string[] {
  return Object.keys(notes).flatMap((about) => {
    const pattern = new RegExp(`^${about.split('*').map(literally).join('.*')}$`);
    const isUsed = Object.keys(english).some((key) => pattern.test(key));
    return isUsed ? [] : [`translation-notes.json: ${about} is about no message`];
  });
}
