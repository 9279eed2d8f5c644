import { expect, test } from "vitest";
import { differenceOf, median } from "./noise.ts";

test.each([
  ["a steady 10% more", true, [110, 111, 109], [100, 100, 100]],
  ["a steady 4% more", false, [104, 104, 104], [100, 100, 100]],
  ["faster", false, [50, 51, 49], [100, 100, 100]],
  ["10% more within a wide scatter", false, [80, 110, 140, 95, 125], [100, 100, 100, 100, 100]],
  ["10% more on a machine that slows to a third", true, [110, 165, 220, 275, 330], [100, 150, 200, 250, 300]],
  ["the same but for one hiccup", false, [100, 900, 101], [100, 100, 100]],
  ["20% more, though the older had a hiccup", true, [120, 121, 119, 120, 122], [100, 100, 900, 100, 100]],
])("%s is slower: %s", (_, isSlower, ours, theirs) => {
  expect(differenceOf(ours, theirs).isSlower).toBe(isSlower);
});

test("more turns show a smaller difference through the same scatter", () => {
  const isSeen = (count) => differenceOf(Array(count).fill([95, 110, 125]).flat(), Array(3 * count).fill(100)).isSlower;
  expect([isSeen(1), isSeen(30)]).toEqual([false, true]);
});

test("what the method cannot tell is noise", () => {
  expect(differenceOf([20, 20, 20], [10, 10, 10], 20)).toEqual({ by: 10, noise: 20, isSlower: false });
});

test("two turns are refused, since they show no noise", () => {
  expect(() => differenceOf([2, 2], [1, 1])).toThrow("3 whole turns");
});

test("the median of an even count is between the middle two", () => {
  expect([median([3, 1, 2]), median([4, 1, 10, 2])]).toEqual([2, 3]);
});
