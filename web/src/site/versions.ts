// Keeping the site for use with no network, and taking a new version when the player is ready. See worker/offline.ts.
import { Watched } from "../parts/watched";

const LOOK_EVERY_MS = 60 * 60 * 1000;

export const worksOffline = new Watched(false);
/** All of a new version has come. It is used once every page of the site has been closed, or when it is taken. */
export const newVersion = new Watched(false);

let registration: ServiceWorkerRegistration | undefined;

export function takeNewVersion(): void {
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  // Another tab may have taken it already.
  if (registration?.waiting) registration.waiting.postMessage("take over");
  else location.reload();
}

function watch(found: ServiceWorkerRegistration): void {
  const look = () => {
    newVersion.value ||= Boolean(found.waiting && found.active);
  };
  const follow = () => found.installing?.addEventListener("statechange", look);
  found.addEventListener("updatefound", follow);
  follow();
  look();
  // An app on a tablet may never be closed.
  let looked = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || Date.now() - looked < LOOK_EVERY_MS) return;
    looked = Date.now();
    found.update().catch(() => {});
  });
}

export async function keepOffline(): Promise<void> {
  registration = await navigator.serviceWorker?.register("offline.js", { updateViaCache: "none" });
  if (!registration) return;
  watch(registration);
  const version = new URL(import.meta.url).pathname.split("/").at(-2);
  (await navigator.serviceWorker.ready).active?.postMessage(version);
  worksOffline.value = true;
}
