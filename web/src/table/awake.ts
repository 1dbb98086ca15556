/** Keeps the screen on while a game is played or a replay runs. */

import { useEffect, useRef, useState } from "preact/hooks";
import { useListeners } from "../ui/listening";

/** A table that is left lying must not drain the battery. */
const FORGOTTEN_MS = 15 * 60_000;

interface Hold {
  /** Browsers let go of a hidden page's screen, and Safari gives it only after a touch. */
  renew(): void;
  release(): void;
}

function byWakeLock(): Hold {
  let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
  const request = () => navigator.wakeLock.request("screen").catch(() => undefined);
  return {
    renew() {
      lock = lock.then((held) => (held && !held.released ? held : request()));
    },
    release: () => void lock.then((held) => held?.release()),
  };
}

/**
 * Over plain HTTP, as on a home network, there is no wake lock. But Chromium and Firefox keep the
 * screen on for a video call, and take any stream for one, even of one still picture.
 */
function byVideo(): Hold {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const drawing = canvas.getContext("2d");
  const video = Object.assign(document.createElement("video"), {
    className: "awake",
    muted: true,
    playsInline: true,
  });
  video.srcObject = canvas.captureStream();
  video.setAttribute("aria-hidden", "true");
  document.body.append(video);
  return {
    renew() {
      if (!video.paused) return;
      video.play().catch(() => {});
      drawing?.fillRect(0, 0, 2, 2);
    },
    release() {
      video.srcObject = null;
      video.remove();
    },
  };
}

/** `version` tells that the game has moved on. */
export function useAwake(isWanted: boolean, version?: number): void {
  const hold = useRef<Hold>(undefined);
  const [isForgotten, setForgotten] = useState(false);
  const timer = useRef<number>(undefined);

  function notice() {
    setForgotten(false);
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => setForgotten(true), FORGOTTEN_MS);
    hold.current?.renew();
  }
  useListeners({ pointerup: notice, keydown: notice, visibilitychange: notice });
  useEffect(notice, [version]);

  useEffect(() => {
    if (!isWanted || isForgotten) return;
    hold.current = "wakeLock" in navigator ? byWakeLock() : byVideo();
    hold.current.renew();
    return () => {
      hold.current?.release();
      hold.current = undefined;
    };
  }, [isWanted, isForgotten]);
}
