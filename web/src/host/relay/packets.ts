// What one event holds, as text to encrypt: JSON, which is compressed unless it is short.

/** One piece of a message. Numbers only rise, and skip the messages that were withdrawn. */
export type Part = [number: number, text: string, isFirst: boolean, isLast: boolean];

export interface Packet {
  /** The two ends of a channel. `to` is null while the caller has had no answer. */
  from: string;
  to: string | null;
  /** The number of the last part that the sender has received. */
  ack: number;
  /** All that has not been acknowledged, or as much of its beginning as fits. */
  parts: Part[];
  /** `soon` can wait for something else to send, and `now` cannot. */
  reply: "no" | "soon" | "now";
  end?: true;
}

/** Padded, encrypted and signed, this many characters make an event of under 56,000 bytes. */
export const MOST_PACKED = 40_000;
const MOST_UNPACKED = 1_000_000;
const SHORT = 600;

/** At once if it is short, so that it can be sent from a page that is closing. */
export function pack(packet: Packet): string | Promise<string> {
  const json = JSON.stringify(packet);
  return json.length < SHORT ? json : compress(json);
}

/** Throws if it is not a packet. */
export async function unpack(text: string): Promise<Packet> {
  const packet = JSON.parse(text.startsWith("{") ? text : await decompress(text));
  const isPart = (part: Part) => Number.isInteger(part[0]) && typeof part[1] === "string";
  if (typeof packet.from !== "string" || !packet.parts.every(isPart)) throw new TypeError();
  return packet;
}

/** A `Blob` would make a round trip to another of the browser's processes. */
const streamOf = (bytes: BufferSource) =>
  new ReadableStream<BufferSource>({
    start(stream) {
      stream.enqueue(bytes);
      stream.close();
    },
  });

async function compress(text: string) {
  const stream = streamOf(new TextEncoder().encode(text)).pipeThrough(
    new CompressionStream("deflate"),
  );
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

async function decompress(packed: string) {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const stream = streamOf(bytes).pipeThrough(new DecompressionStream("deflate"));
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    text += read.value;
    if (text.length > MOST_UNPACKED) throw new RangeError();
  }
  return text;
}
