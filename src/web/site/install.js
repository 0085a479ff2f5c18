// Lets the site be installed and played with no network. A page that is not a secure context has
// no service workers, and does without.

async function keepOffline() {
  // Once the game has its files, the worker can take them from the browser's cache. A game that
  // fails to start says so itself, and may be mended by an update.
  await import("./main.js").catch(() => {});
  await navigator.serviceWorker.register("service_worker.js");
  const registration = await navigator.serviceWorker.ready;

  // A browser looks for an update when a page is opened, and an installed game may stay open.
  document.addEventListener("visibilitychange", () => registration.update().catch(() => {}));
}

if ("serviceWorker" in navigator) keepOffline().catch(console.warn);
