import { type OptionDiagnostic, UsageError } from "../../model/usage-error.ts";

/** Converts every item, and throws one UsageError with the mistakes of all. */
export function convertEach<Item, Converted>(
  items: readonly Item[],
  convert: (item: Item) => Converted[],
): Converted[] {
  const mistakes: OptionDiagnostic[] = [];
  const converted = items.flatMap((item) => {
    try {
      return convert(item);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      mistakes.push(...error.diagnostics);
      return [];
    }
  });
  if (mistakes.length > 0) throw new UsageError(mistakes);
  return converted;
}
