export function CardLine(): null {
  return null;
}
