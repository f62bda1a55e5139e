import type { Sent } from "./link";

/** A share sheet adds ".txt". */
export const isScenarioFile = (file: File) => /\.ya?ml(\.txt)?$/i.test(file.name);

export const sentAsFile = (file: File): Sent => ({
  name: file.name.replace(/(\.ya?ml)?(\.txt)?$/i, ""),
  content: file,
});
