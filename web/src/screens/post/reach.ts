const THIS_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\])$/;
const HOME_NETWORK = /^(10|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+$|\.local$/;

/** Whether an address leads nowhere from another home. */
export function isNearbyOnly(url: string) {
  const { hostname } = new URL(url);
  return THIS_COMPUTER.test(hostname) || HOME_NETWORK.test(hostname);
}
