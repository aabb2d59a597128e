const { standalone } = navigator as { standalone?: boolean };

/** Safari, or any browser on an iPhone or iPad: no others have `standalone`. */
export const isApple = standalone !== undefined;

export const isIos = isApple && navigator.maxTouchPoints > 0;

/** The page was opened from its own icon, not in a browser's tab. */
export const isInstalled = standalone === true || matchMedia("(display-mode: standalone)").matches;

/** The address is one from `upcard --share`. When it ends, all that is stored under it is out of reach. */
export const isFleeting = location.hostname.endsWith(".trycloudflare.com");

/** An installed app would be a safer home. Over plain HTTP it has no share sheet, and so no way to export. */
export const isWorthInstalling = isSecureContext && !isInstalled && !isFleeting;
