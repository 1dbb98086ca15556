// Phones show a notification only through a service worker. This one handles nothing else.

self.addEventListener("notificationclick", (event) => {
  const url = event.notification.data;
  event.notification.close();
  event.waitUntil(
    self.clients.matchAll({ type: "window", includeUncontrolled: true }).then((pages) => {
      const page = pages.find((each) => each.url === url);
      return page ? page.focus() : self.clients.openWindow(url);
    }),
  );
});
