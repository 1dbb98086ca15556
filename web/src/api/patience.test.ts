import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { message } from "../text";
import { Refused } from "./http";
import { patiently, REPLY_MS } from "./patience";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a request that gets no reply is made again", async () => {
  const ask = vi
    .fn()
    .mockReturnValueOnce(new Promise(() => {}))
    .mockResolvedValue("answer");
  const onOutage = vi.fn();
  const answer = patiently(ask, { onOutage });
  await vi.advanceTimersByTimeAsync(REPLY_MS + 1000);
  expect(await answer).toBe("answer");
  expect(onOutage.mock.calls).toEqual([[message("server-unreachable")], []]);
});

test("a refusal that will pass is waited out, and any other is final", async () => {
  const final = new Refused(message("refused-bad-link"));
  const ask = vi.fn().mockRejectedValueOnce(new Refused(message("refused-no-database")));
  const outcome = patiently(ask.mockRejectedValue(final)).catch((error) => error);
  await vi.advanceTimersByTimeAsync(60_000);
  expect([await outcome, ask.mock.calls.length]).toEqual([final, 2]);
});

test("a page that has been left asks no more", async () => {
  const [ask, leaving] = [vi.fn().mockRejectedValue(new TypeError()), new AbortController()];
  patiently(ask, { signal: leaving.signal });
  await vi.advanceTimersByTimeAsync(300);
  leaving.abort();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(ask).toHaveBeenCalledTimes(2);
});
