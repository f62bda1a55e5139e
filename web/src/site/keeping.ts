// Whether the browser will keep what the player saves, and what would persuade it.
import { Watched } from "../parts/watched";

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** The browser has promised not to clear the site's storage to make room. Unknown at first. */
export const persistent = new Watched<boolean | undefined>(undefined);
/** Chrome and Edge let the page start its own installing. */
export const installOffer = new Watched<InstallOffer | undefined>(undefined);

export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;
/** Safari, and every browser on an iPad or iPhone. Its clearing after a week is a policy, which no feature shows. */
export const isSafari = () => navigator.vendor.startsWith("Apple");

/** Firefox asks the player. The others decide for themselves, and count installing in the site's favour. */
export async function askToKeep(): Promise<void> {
  persistent.value = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

export async function watchKeeping(): Promise<void> {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installOffer.value = event as InstallOffer;
  });
  addEventListener("appinstalled", askToKeep);
  persistent.value = (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
  if (isInstalled()) await askToKeep();
}
