// What a form sends, however it was edited, makes what the form showed.
import assert from "node:assert/strict";
import { expect, test } from "@playwright/test";
import { changesBetween } from "../src/forms/changes";
import { withValue } from "../src/forms/values";
import type { Json } from "../src/types";

test("only what was touched is sent", () => {
  const [a, b, c] = [{ id: "A" }, { id: "B" }, { id: "C" }];
  expect(changesBetween({ units: [a, b, c] }, { units: [a, c] })).toEqual([{ path: ["units", "2"] }]);
  expect(changesBetween({ units: [a] }, { units: [a, b] })).toEqual([{ path: ["units", "2"], value: b }]);
  expect(changesBetween({ days: 42, need: 3 }, { days: "42", need: "4" })).toEqual([{ path: ["need"], value: "4" }]);
});

test("the changes between any two values turn one into the other, in its order", () => {
  let seed = 1;
  const below = (limit: number) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const some = (depth: number) => Array.from({ length: below(5) }, () => value(depth - 1));
  const object = (depth: number) => Object.fromEntries(some(depth).map((part) => ["abcd"[below(4)], part]));
  const value = (depth: number): Json => [() => below(2), some, object][depth > 0 ? below(3) : 0]?.(depth) ?? null;
  for (let trial = 0; trial < 3000; trial++) {
    const [before, after] = [object(3), object(3)];
    const made = changesBetween(before, after).reduce<Json | undefined>(
      (all, change) => withValue(all ?? null, change.path, change.value),
      before,
    );
    // Playwright reports each `expect` as a step, which takes far longer than a trial.
    assert.equal(JSON.stringify(made), JSON.stringify(after));
  }
});
