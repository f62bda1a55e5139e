// Showing the server's refusal of a form at the box that it is about.
import { useEffect, useState } from "preact/hooks";
import { Refusal } from "../server";
import type { Mistake } from "./narrowing";

/** `watch` passes on what comes of sending the form, so that its foot can say so too. */
export function useMistakes() {
  const [mistakes, setMistakes] = useState<Mistake[]>([]);
  useEffect(() => {
    if (mistakes.length > 0) document.querySelector("dialog .fields .problem")?.scrollIntoView({ block: "center" });
  }, [mistakes]);
  async function watch<T>(sending: Promise<T>): Promise<T> {
    setMistakes([]);
    try {
      return await sending;
    } catch (error) {
      if (error instanceof Refusal && error.mistake) setMistakes([error.mistake]);
      throw error;
    }
  }
  return { mistakes, watch };
}
