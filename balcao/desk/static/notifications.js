// The service worker that shows notifications on a phone. It keeps nothing, and sees no request.
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  const tabs = clients.matchAll({ type: "window", includeUncontrolled: true });
  event.waitUntil(tabs.then(([tab]) => tab?.focus() ?? clients.openWindow("/?ver=esperando")));
});
