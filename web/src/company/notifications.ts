/** The system's notifications, where the browser has them and the player wants them. */

import type { MessageData } from "../generated/wire";
import { message } from "../text";
import notifier from "./notifier.js?url";

export function whyNoNotifications(): MessageData | undefined {
  if (!isSecureContext) return message("notices-need-https");
  if (!("Notification" in window && navigator.serviceWorker)) return message("notices-unknown");
  return Notification.permission === "denied" ? message("notices-denied") : undefined;
}

const worker = () => navigator.serviceWorker.register(notifier);

export async function allowNotifications(): Promise<boolean> {
  if (whyNoNotifications() || (await Notification.requestPermission()) !== "granted") return false;
  return worker().then(Boolean, () => false);
}

/** Shows one, and returns a way to take it down. A later one with the same tag replaces it. */
export function notify(tag: string, title: string, body: string): () => void {
  if (whyNoNotifications() || Notification.permission !== "granted") return () => {};
  const shown = worker()
    .then(async (registration) => {
      await registration.showNotification(title, { body, tag, data: location.href });
      return registration.getNotifications({ tag });
    })
    .catch(() => []); // The title and the chime still tell.
  return async () => {
    for (const each of await shown) each.close();
  };
}
