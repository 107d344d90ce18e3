// One device on the relays. It sends packets that only the device with a given key can read.

import { decrypt, encrypt, getConversationKey } from "nostr-tools/nip44";
import { hexToBytes } from "nostr-tools/utils";
import { type Packet, unpack } from "./packets.ts";
import { type RelayOptions, type RelayStatus, Relays } from "./relays.ts";

const MOST_CONTENT = 65_536;
const REMEMBERED_KEYS = 32;

interface Listener {
  onPacket(from: string, packet: Packet): void;
  onStatus(status: RelayStatus): void;
}

export class Endpoint {
  readonly relays: Relays;
  readonly #key: Uint8Array;
  readonly #conversations = new Map<string, Uint8Array>();

  constructor(privateKey: string, options: RelayOptions, listener: Listener) {
    this.#key = hexToBytes(privateKey);
    this.relays = new Relays(this.#key, options, {
      onStatus: listener.onStatus,
      // Anyone can send anything to a key, so what cannot be read is no fault of ours.
      onEvent: (from, content) =>
        this.#read(from, content).then(
          (packet) => listener.onPacket(from, packet),
          () => {},
        ),
    });
  }

  send(to: string, packed: string) {
    this.relays.send(to, encrypt(packed, this.#conversation(to)));
  }

  async #read(from: string, content: string) {
    if (content.length > MOST_CONTENT) throw new RangeError();
    return unpack(decrypt(content, this.#conversation(from)));
  }

  #conversation(peer: string) {
    if (this.#conversations.size > REMEMBERED_KEYS) this.#conversations.clear();
    const key = this.#conversations.get(peer) ?? getConversationKey(this.#key, peer);
    this.#conversations.set(peer, key);
    return key;
  }
}
